//! Files in memory, alone or over another file system.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::{FileSystem, Metadata};

/// A folder exists as long as it holds a file.
#[derive(Clone, Default)]
pub struct Memory {
    /// `None` hides the file of that path in `below`.
    files: BTreeMap<PathBuf, Option<Arc<Vec<u8>>>>,
    below: Option<Arc<dyn FileSystem>>,
}

impl Memory {
    /// Shows all that `below` has, until files are written or removed here.
    pub fn over(below: Arc<dyn FileSystem>) -> Self {
        Self { files: BTreeMap::new(), below: Some(below) }
    }

    pub fn write(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(normalized(path.as_ref()), Some(Arc::new(bytes.into())));
    }

    pub fn remove(&mut self, path: impl AsRef<Path>) {
        self.files.insert(normalized(path.as_ref()), None);
    }

    fn below(&self) -> io::Result<&dyn FileSystem> {
        self.below.as_deref().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// The paths, from `folder`, of the files held here under it.
    fn held_under<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        let from = self.files.range(folder.to_owned()..).take_while(move |(path, _)| path.starts_with(folder));
        from.filter(|(_, bytes)| bytes.is_some()).filter_map(move |(path, _)| path.strip_prefix(folder).ok())
    }
}

impl FileSystem for Memory {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.files.get(&normalized(path)) {
            Some(bytes) => bytes.as_deref().cloned().ok_or_else(|| io::ErrorKind::NotFound.into()),
            None => self.below()?.read(path, limit),
        }
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        let own = normalized(path);
        if let Some(bytes) = self.files.get(&own) {
            return bytes.as_deref().map(|bytes| Metadata::of_file(bytes));
        }
        let below = self.below().ok().and_then(|below| below.metadata(path));
        below.or_else(|| self.held_under(&own).next().map(|_| Metadata::FOLDER))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let own = normalized(folder);
        let mut names: BTreeSet<OsString> =
            self.held_under(&own).filter_map(|path| Some(path.iter().next()?.to_owned())).collect();
        match self.below().and_then(|below| below.list(folder)) {
            Ok(below) => names.extend(below.into_iter().filter(|name| !self.files.contains_key(&own.join(name)))),
            Err(cause) if names.is_empty() || cause.kind() != io::ErrorKind::NotFound => return Err(cause),
            Err(_) => {}
        }
        Ok(names.into_iter().collect())
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path).ok_or(io::ErrorKind::NotFound)?;
        // A new file may lie in a folder that is a link.
        let own = normalized(path);
        let through =
            |folder: &Path| Some(self.below().ok()?.real_path(folder).ok()?.join(own.strip_prefix(folder).ok()?));
        let below = self.below().and_then(|below| below.real_path(path)).ok();
        Ok(below.or_else(|| own.ancestors().find_map(through)).unwrap_or(own))
    }
}

impl<P: AsRef<Path>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let mut memory = Self::default();
        files.into_iter().for_each(|(path, bytes)| memory.write(path, bytes));
        memory
    }
}

/// `path` with each `..` applied.
fn normalized(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut whole, part| {
        if part != Component::ParentDir || !whole.pop() {
            whole.push(part);
        }
        whole
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_show_over_the_files_below_and_leave_them_alone() {
        let below = Arc::new(Memory::from_iter([("/p/a", "1"), ("/p/b", "2"), ("/p/c", "3")]));
        let mut above = Memory::over(below.clone());
        above.write("/p/a", "new");
        above.write("/p/sub/d", "4");
        above.remove("/p/b");
        assert_eq!(above.list("/p".as_ref()).unwrap(), ["a", "c", "sub"]);
        assert_eq!(above.read("/p/sub/../a".as_ref(), 9).unwrap(), b"new");
        assert_eq!(above.real_path("/p/sub/d".as_ref()).unwrap(), Path::new("/p/sub/d"));
        assert!(above.read("/p/b".as_ref(), 9).is_err() && above.metadata("/p/b".as_ref()).is_none());
        assert_eq!(below.list("/p".as_ref()).unwrap(), ["a", "b", "c"]);
    }
}
