fn main() {
    // `sqlx::migrate!` embeds the folder, and the compiler does not see new files in it.
    println!("cargo:rerun-if-changed=migrations");
}
