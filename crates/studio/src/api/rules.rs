//! A game's rules as a form, which the page draws from their schema.

use massicot_documents::view::Viewer;
use massicot_engine::diag::Report;
use massicot_engine::load;
use serde_json::{Value as Json, json};

use super::Api;
use super::values::{Edit, path_to, to_node, whole_json, with_control};

impl Api<'_> {
    /// `values` are the rules in force: the game's `own`, laid over those that are `inherited`.
    pub(super) fn rules_form(&mut self, key: &str, diagnostics: &mut Vec<Json>) -> Option<Json> {
        let game = self.game(key)?;
        let rules = load::written_rules(&self.project.files, key, &mut self.report)?;
        let (merged, mut said) = (rules.merged(), Report::default());
        self.project.game(key, &mut said);
        // A description's formulas are only evaluated for a document, which one error would stop.
        let viewer = Viewer::new(&game, &self.project.files);
        let fields = game.inputs.values().flat_map(|input| input.items.values().chain([input]));
        let looks = fields.map(|field| &field.look).chain(game.derived.values().map(|derived| &derived.look));
        looks.for_each(|look| _ = viewer.line(look.description.as_ref()));
        viewer.finish(&mut said);
        diagnostics.extend(said.diagnostics().into_iter().filter_map(|found| {
            let path = path_to(&merged, found.details().span.as_ref()?)?;
            Some(with_control(found, Some(json!(path)), self.lang))
        }));
        let [values, own, inherited] = [&merged, &rules.own, &rules.inherited].map(whole_json);
        // A script lists the keys that are whole numbers first, whatever their order in the file.
        let rows: Json = game.tables.iter().map(|(key, table)| (key, Json::from_iter(table.written.keys()))).collect();
        Some(json!({ "name": game.name.value, "values": values, "own": own, "inherited": inherited, "rows": rows }))
    }

    pub(super) fn edit_rules(&mut self, key: &str, edit: &Edit) -> Option<()> {
        let game = self.game(key)?;
        let rules = load::written_rules(&self.project.files, key, &mut self.report)?;
        self.report.take(edit.verify_against(&whole_json(&rules.merged())))?;
        self.edit_game(&game)?.set_rule(&edit.path, (!edit.value.is_null()).then(|| to_node(&edit.value)))
    }
}
