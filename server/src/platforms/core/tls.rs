//! Every link trusts what the system trusts, so a campus's or an antivirus's own certificate works for all of them.

use std::sync::Arc;

use rustls_platform_verifier::Verifier;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::{self, ClientConfig};

/// `own` is a certificate to trust beside the system's.
pub fn config(own: Option<CertificateDer<'static>>) -> Result<Arc<ClientConfig>, rustls::Error> {
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let verifier = Arc::new(Verifier::new_with_extra_roots(own, provider.clone())?);
    let versions = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    // This is how rustls takes any verifier but its own. The system's checks are all made.
    Ok(Arc::new(versions.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth()))
}
