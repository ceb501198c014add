//! The build checks queries against `.sqlx`, so that record must agree with the migrations.

use std::fs;
use std::path::Path;

use serde_json::Value;
use sqlx::{AssertSqlSafe, Column, Connection, Executor, PgConnection, SqlSafeStr, Statement};

use crate::support::peers::postgres;

#[tokio::test]
async fn the_recorded_queries_fit_the_migrated_database() {
    let url = postgres::fresh_database().await;
    let mut database = PgConnection::connect(&url).await.unwrap();
    sqlx::migrate!().run(&mut database).await.unwrap();

    let records = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".sqlx")).unwrap();
    let mut checked = 0;
    for entry in records {
        let record: Value =
            serde_json::from_slice(&fs::read(entry.unwrap().path()).unwrap()).unwrap();
        let sql = record["query"].as_str().unwrap();
        let statement = database.prepare(AssertSqlSafe(sql).into_sql_str()).await;
        let statement = statement.unwrap_or_else(|error| panic!("{sql}: {error}"));

        let columns = statement.columns().iter();
        let actual: Vec<_> = columns
            .map(|column| format!("{} {:?}", column.name(), column.type_info()))
            .collect();
        let recorded = record["describe"]["columns"].as_array().unwrap().iter();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let recorded: Vec<_> = recorded
            .map(|column| {
                format!(
                    "{} PgTypeInfo({})",
                    text(&column["name"]),
                    text(&column["type_info"])
                )
            })
            .collect();
        assert_eq!(actual, recorded, "run scripts/prepare-sql: {sql}");
        checked += 1;
    }
    assert!(checked > 50);
}
