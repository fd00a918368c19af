//! The functions that the web page provides. They are defined and documented in web/src/host.ts.

use wasm_bindgen::prelude::wasm_bindgen;

// The path is relative to the generated bindings, in web/pkg.
#[wasm_bindgen(raw_module = "../src/host.ts")]
extern "C" {
    #[wasm_bindgen(js_name = getFragment)]
    pub fn get_fragment() -> String;

    #[wasm_bindgen(js_name = getQueryValue)]
    pub fn get_query_value(name: &str) -> Option<String>;

    #[wasm_bindgen(js_name = getStoredMaze)]
    pub fn get_stored_maze() -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = wasPlaying)]
    pub fn was_playing() -> bool;

    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(code: Option<&str>, maze_json: Option<Vec<u8>>, is_playing: bool);

    #[wasm_bindgen(js_name = formatLink)]
    pub fn format_link(code: &str) -> String;

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(accept: &str);

    #[wasm_bindgen(js_name = downloadFile)]
    pub fn download_file(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = updatePointerLock)]
    pub fn update_pointer_lock(should_lock: bool) -> bool;

    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();

    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash(detail: &str);
}
