//! `piperunner-glue MODULE.wasm OUT_DIR` writes the JavaScript glue for a wasm-bindgen module,
//! and a packed copy of the module for inlining.
//!
//! The glue has to come from the very version that built the module. A workspace member always
//! has that version, and builds in a fraction of the time that installing the CLI takes.

use std::fs;
use std::path::Path;

use lzma_rust2::{LzmaOptions, LzmaWriter, Write};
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

    let wasm = fs::read(Path::new(out_dir).join("core_bg.wasm"))?;
    let packed = pack(&wasm).map_err(|error| format!("{error:?}"))?;
    Ok(fs::write(Path::new(out_dir).join("core_bg.wasm.lzma"), packed)?)
}

fn pack(wasm: &[u8]) -> Result<Vec<u8>, lzma_rust2::Error> {
    // Wasm has no alignment for the model to use, and the window need not outgrow the module.
    let options = LzmaOptions {
        dict_size: 1 << 20,
        pb: 0,
        lc: 4,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    packer.write_all(wasm)?;
    packer.finish()
}
