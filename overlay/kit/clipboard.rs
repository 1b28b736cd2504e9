use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> bool;
}

/// Returns whether it was copied. The newer clipboard API is missing at a LAN address, and refused in an OBS dock.
pub fn copy_selection() -> bool {
    exec_command("copy")
}
