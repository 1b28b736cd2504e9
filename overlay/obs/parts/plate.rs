use leptos::prelude::*;

/// An opaque, trimmed plate behind its children. Add `framed` to its class for corner pieces, or `pointed` for a
/// banner's ends.
#[component]
pub fn Plate(#[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=format!("plate {class}")><i class="plate-back"></i>{children()}</div> }
}

/// A title on a ribbon: the theme's title colour, or its victory colour with the class `victory`.
#[component]
pub fn Ribbon(#[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=format!("ribbon {class}")><span class="outlined">{children()}</span></div> }
}
