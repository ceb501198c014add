use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Both folders are embedded, and the compiler does not see new files in them.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=assets");
    // The queries are checked against `.sqlx`, even where DATABASE_URL is set for the service.
    println!("cargo:rerun-if-changed=.sqlx");
    println!("cargo:rerun-if-env-changed=SQLX_OFFLINE");
    if env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo:rustc-env=SQLX_OFFLINE=true");
    }
    let table = format!("&[{}]", asset_rows(Path::new("assets"), "")?);
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("assets.rs"), table)
}

/// A `(path, content)` for each style sheet, script and picture below `folder`.
fn asset_rows(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut rows = String::new();
    for entry in entries {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            rows += &asset_rows(&entry.path(), &format!("{name}/"))?;
        } else if [".css", ".js", ".svg"]
            .iter()
            .any(|end| name.ends_with(end))
        {
            rows += &format!("({name:?}, {:?}),\n", fs::read_to_string(entry.path())?);
        }
    }
    Ok(rows)
}
