//! Compiles the C library into the crate.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    // `c` holds links into the repository, which `cargo package` turns into copies. A checkout on
    // Windows may have no links, but then the repository is there.
    let linked = Path::new("c/lib").is_dir();
    let root = Path::new(if linked { "c" } else { "../.." });
    let (lib, include) = (root.join("lib"), root.join("include"));
    println!("cargo:rerun-if-changed={}", lib.display());
    println!("cargo:rerun-if-changed={}", include.display());

    let mut sources = Vec::new();
    for entry in fs::read_dir(lib)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "c") {
            sources.push(path);
        }
    }
    sources.sort();

    let mut build = cc::Build::new();
    if build.get_compiler().is_like_msvc() {
        build.flag("/std:c11").flag("/utf-8");
    } else {
        build.flag("-std=c11");
    }
    // Without this, the bots would stall the frames of a debug build.
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        build.opt_level(2);
    }
    build.include(include).files(sources).compile("sto");
    Ok(())
}
