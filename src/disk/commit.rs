//! Writes an edit to the user's own files: all of it, or none.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::files::{FileChange, Transaction, unreadable};

use super::interrupt::uninterrupted;
use super::write::{create, remove, replace};

/// Fails, with every file as it was, if one cannot be written or is no longer what the edit started from.
pub fn commit(transaction: &Transaction) -> Result<(), Diagnostic> {
    let _locks = lock(transaction);
    uninterrupted(|| {
        let found: Vec<_> = transaction.changes.iter().map(contents_if_unchanged).collect::<Result<_, _>>()?;
        let steps = || transaction.changes.iter().zip(&found);
        for (done, (change, old)) in steps().enumerate() {
            if let Err(fault) = change_file(&change.location.path, old, &change.after) {
                steps().take(done).for_each(|(change, old)| _ = change_file(&change.location.path, &change.after, old));
                return Err(fault);
            }
        }
        Ok(())
    })
}

/// Keeps other runs from writing between our look at the files and our own writes. Not every disk has locks.
fn lock(transaction: &Transaction) -> Vec<File> {
    let locked = |file: std::io::Result<File>| file.ok().filter(|file| file.lock().is_ok());
    if cfg!(windows) {
        // Windows cannot lock a folder, but gives each user a temporary one.
        return locked(File::create(std::env::temp_dir().join("massicot.lock"))).into_iter().collect();
    }
    // In one order, so that no two runs wait for each other.
    let folder = |path: &Path| path.canonicalize().ok().as_deref().unwrap_or(path).parent()?.canonicalize().ok();
    let folders: BTreeSet<_> = transaction.locations().filter_map(|file| folder(&file.path)).collect();
    folders.into_iter().filter_map(|folder| locked(File::open(folder))).collect()
}

/// What the file holds, if it exists.
fn contents_if_unchanged(FileChange { location, before, .. }: &FileChange) -> Result<Option<Vec<u8>>, Diagnostic> {
    let Some(before) = before else {
        let is_taken = location.path.symlink_metadata().is_ok();
        return if is_taken { Err(error!("file-exists", path = location.to_string())) } else { Ok(None) };
    };
    match fs::read(&location.path) {
        Ok(now) if now == *before => Ok(Some(now)),
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(unreadable(location, &cause)),
        Err(_) if before.is_empty() => Ok(None),
        _ => Err(error!("file-changed", path = location.to_string())),
    }
}

fn change_file(path: &Path, old: &Option<Vec<u8>>, new: &Option<Vec<u8>>) -> Result<(), Diagnostic> {
    match (old, new) {
        (None, Some(bytes)) => create(path, bytes),
        (Some(old), Some(bytes)) if old != bytes => rewrite(path, bytes),
        (Some(_), None) => remove(path),
        _ => Ok(()),
    }
}

/// Saves an edited file through any link to it, and with its permissions.
fn rewrite(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&real).ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(error!("file-read-only", path = super::name(path)));
    }
    replace(&real, bytes)?;
    // The content is saved, which a file system that has no permissions must not undo.
    _ = permissions.map(|permissions| fs::set_permissions(&real, permissions));
    Ok(())
}
