//! Finds the folders that import something beside them which imports them back.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use super::imports::Import;

/// For each file or folder, the siblings that it imports, each with one import as an example.
type Graph<'a> = BTreeMap<PathBuf, BTreeMap<PathBuf, &'a Import>>;

/// Each folder that is on a cycle, with the imports of its shortest one.
pub fn find(imports: &BTreeSet<Import>) -> BTreeMap<PathBuf, Vec<Import>> {
    let mut graph = Graph::new();
    for import @ (from, to) in imports {
        let common = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        // Without its extension, `a.rs` is one with the folder `a`.
        let sibling = |file: &Path| PathBuf::from_iter(file.iter().take(common + 1)).with_extension("");
        if sibling(from) != sibling(to) {
            graph.entry(sibling(from)).or_default().entry(sibling(to)).or_insert(import);
        }
    }
    let folders = graph.keys().filter(|path| path.is_dir());
    folders.filter_map(|folder| Some((folder.clone(), way_back(&graph, folder)?))).collect()
}

fn way_back(graph: &Graph, folder: &Path) -> Option<Vec<Import>> {
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([(folder, Vec::new())]));
    while let Some((at, way)) = queue.pop_front() {
        for (next, &import) in graph.get(at).into_iter().flatten() {
            let way = [&way[..], std::slice::from_ref(import)].concat();
            if next == folder {
                return Some(way);
            }
            if seen.insert(next) {
                queue.push_back((next, way));
            }
        }
    }
    None
}
