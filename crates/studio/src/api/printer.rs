//! The project's paper and printer, as a form over its settings.

use massicot_edit::with_value;
use massicot_engine::diag::Report;
use massicot_engine::files::{FileContents, Files, as_source};
use massicot_engine::load;
use massicot_engine::model::Settings;
use massicot_engine::tree::{Grammar, Node};
use serde_json::{Value as Json, json};

use super::Api;
use super::values::{Edit, to_node, whole_json};

fn conform(settings: &Node) -> Node {
    Grammar::<Settings>::default().conform(settings, &mut Report::default())
}

impl Api<'_> {
    pub(super) fn printer_form(&mut self) -> Option<Json> {
        Some(json!({ "name": Files::SETTINGS, "values": self.written_settings()?.1 }))
    }

    pub(super) fn edit_printer(&mut self, edit: &Edit) -> Option<()> {
        let (file, values) = self.written_settings()?;
        self.report.take(edit.verify_against(&values))?;
        let value = (!edit.value.is_null()).then(|| to_node(&edit.value));
        let bytes = with_value(&file, conform, (&edit.path, value), &mut self.report)?;
        self.save(&file, &bytes);
        Some(())
    }

    fn written_settings(&mut self) -> Option<(FileContents, Json)> {
        let file = self.read_file(self.project.files.in_project(Files::SETTINGS))?;
        let source = self.report.take(as_source(file.location.clone(), &file.bytes))?;
        let values = whole_json(&conform(&load::document(&source, &mut self.report)?));
        Some((file, values))
    }
}
