//! `piperunner-glue MODULE.wasm OUT_DIR` writes the JavaScript glue for a wasm-bindgen module.
//!
//! The glue has to come from the very version that built the module. A workspace member always
//! has that version, and builds in a fraction of the time that installing the CLI takes.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir] = arguments.as_slice() else {
        return Err("usage: piperunner-glue MODULE.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out_dir)?;
    Ok(())
}
