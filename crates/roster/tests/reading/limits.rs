//! Large texts.

use triptych_core::ErrorCode;

use crate::read;

/// Work that is quadratic in the length of a line would take minutes here.
#[test]
fn long_lines_are_read_to_their_end() {
    let path = |joiner: &str, between: &str| -> String {
        (0..20_000).map(|at| format!("{at}{joiner}{}{between}", at + 1)).collect()
    };
    for (text, pairs) in [
        (path(" ", ", "), 20_000),
        (path(",", "; "), 20_000),
        (format!("1-2,{}2-3", " ".repeat(200_000)), 2),
        (format!("1 2{}2 3", ", ".repeat(30_000)), 2),
        (format!("Name{}\nAnn,{}", ",Colleague".repeat(20_000), path(",", ",").replace(',', "x,")), 20_001),
    ] {
        assert_eq!(read(&text).unwrap().roster.pairs().len(), pairs, "{}", &text[..20]);
    }
}

#[test]
fn comments_and_subgraphs_are_not_searched_again_and_again() {
    let comments = format!("{{(1,2),{}}}", "/* a,".repeat(100_000));
    assert_eq!(read(&comments).unwrap_err().code, ErrorCode::Syntax);
    let nodes: String = (0..20_000).rev().map(|at| format!("n{at} ")).collect();
    let graph = format!("graph {{ subgraph s {{ {nodes} }} {} }}", "subgraph s {} -- {} ".repeat(20_000));
    assert_eq!(read(&graph).unwrap().roster.people(), 20_000);
}

#[test]
fn many_projects_with_many_people_are_refused() {
    let list = |prefix: &str| (0..5000).map(|at| format!("{prefix}{at}")).collect::<Vec<_>>().join(";");
    let text = format!("Projects,People\n{},{}", list("P"), list("E"));
    assert_eq!(read(&text).unwrap_err().code, ErrorCode::TooLarge);
}
