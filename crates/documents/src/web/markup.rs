//! The edit view's fields, with their values written in: a preview that runs no script still shows them.

use indexmap::IndexMap;
use massicot_engine::formula::Value;
use massicot_engine::locale::Locale;
use massicot_engine::model::{Field, FieldName, Role, RowPart, SheetLayout, Shown, Slot, TrackShape, Type};
use massicot_engine::rules::{Engine, Style};

use crate::form::{Form, FormField, editing_order, is_figure};
use crate::view::{MOST_BOXES, Viewer};

/// The number of the row from which `page.js` makes new ones.
const SPARE_ROW: usize = u16::MAX as usize;
/// The letters that a drop-down shows in a third, and in half, of a phone's width.
const NARROW_CHOICE: usize = 5;
const ROOMY_CHOICE: usize = 11;

pub(super) struct Markup<'a> {
    form: &'a Form<'a>,
    engine: Engine<'a>,
    labels: Labels<'a>,
    is_blank: bool,
    pub fields: Vec<FormField>,
    pub spare_fields: Vec<FormField>,
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Writes the elements that hold a label.
#[derive(Clone, Copy)]
struct Labels<'a>(&'a Locale);

impl Labels<'_> {
    fn printed(self, text: &str) -> String {
        escaped(&self.0.punctuate(text))
    }

    fn section(self, title: &str, content: &str) -> String {
        if content.is_empty() {
            String::new()
        } else {
            format!("<section><h2>{}</h2>\n{content}</section>\n", self.printed(title))
        }
    }

    fn labelled(self, label: &str, class: &str, control: &str) -> String {
        format!("<label class=\"{class}\"><span>{}</span>{control}</label>\n", self.printed(label))
    }
}

fn options(choices: &[String], chosen: &str) -> String {
    let option = |choice: &String| {
        format!(
            "<option value=\"{0}\"{1}>{0}</option>",
            escaped(choice),
            if choice == chosen { " selected" } else { "" }
        )
    };
    choices.iter().map(option).collect()
}

impl<'a> Markup<'a> {
    pub fn new(form: &'a Form<'a>, is_blank: bool) -> Self {
        let engine = Engine::new(form.game, Some(form.character));
        Self { form, engine, labels: Labels(&form.game.locale), is_blank, fields: Vec::new(), spare_fields: Vec::new() }
    }

    pub fn body(&mut self, viewer: &Viewer, layout: &SheetLayout) -> String {
        let sections = editing_order(&self.engine, layout);
        sections
            .iter()
            .map(|section| self.section(viewer.line(section.title.as_ref()).as_str(), &section.shown))
            .collect()
    }

    /// The things of a group, of a family or of a slot stand together, under its label.
    fn section(&mut self, title: Option<&str>, shown: &[Shown]) -> String {
        let mut clusters = IndexMap::<Option<&str>, (String, String)>::new();
        for one in shown {
            let (heading, control) = self.control(one);
            if !control.is_empty() {
                let (boxes, rows) = clusters.entry(heading).or_default();
                *(if matches!(one, Shown::Slot(_)) { rows } else { boxes }) += &control;
            }
        }
        let (game, labels, is_alone) = (self.form.game, self.labels, clusters.len() == 1);
        let kind = game.kinds.get(game.kind_of(self.form.character)).map(|kind| kind.label.as_str());
        let usual = match shown.contains(&Shown::Name) {
            true => kind.unwrap_or(game.locale.word("web-character")),
            false => game.locale.word("web-values"),
        };
        let cluster = |(heading, (boxes, rows)): (Option<&str>, (String, String))| {
            let content = if boxes.is_empty() { rows } else { format!("<div class=\"boxes\">\n{boxes}</div>{rows}") };
            let inner = heading.filter(|heading| !is_alone && Some(*heading) != title);
            match (title, inner) {
                (None, _) => labels.section(heading.unwrap_or(usual), &content),
                (_, Some(inner)) => format!("<div><h3>{}</h3>\n{content}</div>\n", labels.printed(inner)),
                _ => format!("<div>{content}</div>\n"),
            }
        };
        let content: String = clusters.into_iter().map(cluster).collect();
        title.map_or(content.clone(), |title| labels.section(title, &content))
    }

    /// The label of what it belongs to, and its elements.
    fn control(&mut self, shown: &Shown) -> (Option<&'a str>, String) {
        let (game, locale, labels) = (self.form.game, &self.form.game.locale, self.labels);
        match shown {
            Shown::Name => (None, labels.labelled(locale.word("label-name"), "wide", &self.line("nom", ""))),
            Shown::InPlay => (None, labels.labelled(locale.word("sheet-in-play"), "", &self.tick("en_jeu"))),
            Shown::Input(path) if let Some(field) = game.field_shown(shown) => {
                let group = path.split_once('.').and_then(|(group, _)| game.inputs.get(group));
                (group.map(|group| group.look.label.as_str()), self.score(path, field))
            }
            Shown::Value(key) if let Some(at) = game.derived.position(key).filter(|at| !game.derived[*at].hidden) => {
                let (look, member) = (&game.derived[at].look, game.derived[at].member.as_ref());
                (member.map(|member| look.group.as_deref().unwrap_or(&member.family_label)), self.value(at))
            }
            Shown::Slot(key) if let Some(at) = game.slots.position(key) => {
                (Some(&game.slots[at].label), self.slot(at, &game.slots[at]))
            }
            Shown::Budget(key) if let Some(budget) = game.budgets.get(key) => {
                let control = labels.labelled(&budget.label, "", &self.output(&format!("budgets.{key}")));
                (Some(locale.word("web-points-left")), control)
            }
            Shown::Effects if self.engine.could_list_effects() => (
                Some(locale.word("sheet-effects")),
                format!("<div class=\"wide\">{}</div>", self.output("massicot.effects")),
            ),
            Shown::Waivers => {
                let waived = self
                    .form
                    .character
                    .waivers
                    .iter()
                    .map(|(key, reason)| locale.labelled(game.rule_label(key), reason));
                let lines = waived.map(|line| format!("<p class=\"wide\">{}</p>", labels.printed(&line)));
                (Some(locale.word("sheet-waivers")), lines.collect())
            }
            _ => (None, String::new()),
        }
    }

    fn value(&mut self, at: usize) -> String {
        let (key, derived) = (self.form.game.derived.key(at), &self.form.game.derived[at]);
        let mut control = self.output(&format!("values.{key}"));
        if self.form.has_effects_on(at) {
            let (name, words) = (format!("formulas.{key}"), self.engine.explain_derived(at, Style::Short));
            let words = self.add(self.form.field(&name, &words.unwrap_or_default()));
            control += &format!("<output class=\"formula\" name=\"{}\">{words}</output>", escaped(&name));
        }
        self.labels.labelled(&derived.look.label, "", &control)
    }

    fn slot(&mut self, at: usize, slot: &Slot) -> String {
        if slot.marks.is_some() || !self.engine.is_concerned(&slot.kinds) {
            return String::new();
        }
        let (key, held) = (self.form.game.slots.key(at), self.engine.held(at).map_or(0, |held| held.len()));
        let mut content: String =
            (0..=if slot.single { 0 } else { held }).map(|row| self.row(at, slot, row, row < held)).collect();
        if !slot.single {
            let first = self.fields.len();
            content += &format!("<template id=\"row-{at}\">{}</template>", self.row(at, slot, SPARE_ROW, false));
            self.spare_fields.extend(self.fields.split_off(first));
        }
        let names = self.form.field(&name_box(key, slot, 0), "").choices;
        format!("{content}<datalist id=\"names-{at}\">{}</datalist>", options(&names, ""))
    }

    fn row(&mut self, at: usize, slot: &Slot, row: usize, is_held: bool) -> String {
        let game = self.form.game;
        let (key, catalog) = (game.slots.key(at), &game.catalogs[slot.source]);
        let prefix = FieldName::row_prefix(key, slot, &row.to_string());
        let name = match slot.granted {
            Some(_) => self.output(&name_box(key, slot, row)),
            None => self.line(
                &name_box(key, slot, row),
                &format!(" list=\"names-{at}\" placeholder=\"{}\"", escaped(game.locale.word("web-choose"))),
            ),
        };
        let mut content = self.labels.labelled(slot.label_of_one(), "wide entry", &name);
        if slot.size.is_some() {
            content += &self.labels.labelled(
                game.locale.word("sheet-place"),
                "",
                &self.output(&format!("{prefix}.{}", RowPart::PLACE)),
            );
        }
        let own = catalog.derived.iter().filter(|(key, _)| slot.derived.get(key).is_none());
        for (key, derived) in own.chain(slot.derived.iter()).filter(|(_, found)| !found.hidden) {
            content += &self.labels.labelled(&derived.look.label, "", &self.output(&format!("{prefix}.{key}")));
        }
        for (marks, other) in game.slots.iter() {
            if game.marked_by(other) == Some(at) {
                let label = other.label_of_one();
                content += &self.labels.labelled(label, "", &self.tick(&format!("{prefix}.{marks}")));
            }
        }
        let mut details = String::new();
        let said = slot.fields.iter().map(|field| (field, true));
        let listed = catalog.fields.iter();
        // An entry's first text and its required fields are read in play, so they are not folded away.
        let first_text = catalog.fields.iter().find(|(_, field)| field.kind == Some(Type::Prose)).map(|(key, _)| key);
        let listed = listed.map(|(key, field)| ((key, field), field.is_required() || Some(key) == first_text));
        for ((key, field), is_in_sight) in said.chain(listed) {
            *(if is_in_sight { &mut content } else { &mut details }) += &self.input(&format!("{prefix}.{key}"), field);
        }
        let details = match details.is_empty() {
            true => details,
            false => format!(
                "<details class=\"wide\"><summary>{}</summary><div class=\"boxes\">{details}</div></details>",
                escaped(game.locale.word("web-details"))
            ),
        };
        format!("<div class=\"row boxes{}\">\n{content}{details}</div>\n", if is_held { "" } else { " vacant" })
    }

    /// A character's own value, followed by its total if effects may change it.
    fn score(&mut self, path: &str, field: &Field) -> String {
        if !self.engine.could_affect_score(path, field) {
            return self.input(path, field);
        }
        let total = self.output(&format!("totals.{path}"));
        self.input(path, field).replacen("<label class=\"", "<label class=\"totalled ", 1).replacen(
            "</label>",
            &(total + "</label>"),
            1,
        )
    }

    fn input(&mut self, name: &str, field: &Field) -> String {
        let (label, found) = (&field.look.label, self.form.field(name, ""));
        let is_figure = is_figure(field) && !field.is_list();
        let class = match found.choices.iter().map(|choice| choice.chars().count()).max() {
            Some(0..=NARROW_CHOICE) => "",
            Some(0..=ROOMY_CHOICE) => "roomy",
            None if is_figure => "",
            _ => "wide",
        };
        let control = match field.kind {
            _ if found.is_computed => self.output(name),
            _ if field.role == Role::Track => return self.track(name, field),
            Some(Type::Boolean) if !field.is_list() => return self.labels.labelled(label, "", &self.tick(name)),
            Some(Type::Prose) => self.lines(found, 3) + "<span class=\"unmarked\"></span>",
            _ if !found.choices.is_empty() => {
                let own = Some(found.text.clone()).filter(|text| !text.is_empty() && !found.choices.contains(text));
                let listed =
                    options(&[vec![String::new()], Vec::from_iter(own), found.choices.to_vec()].concat(), &found.text);
                self.add(found);
                format!("<select name=\"{}\">{listed}</select>", escaped(name))
            }
            _ if is_figure => self.figure(name, field),
            _ => self.lines(found, 1),
        };
        self.labels.labelled(label, class, &control)
    }

    /// A number brings up a numeric keyboard, with a ± beside it unless it cannot be negative. Dice need their letter.
    fn figure(&mut self, name: &str, field: &Field) -> String {
        let keyboard = match field.kind {
            Some(Type::Integer) => "numeric",
            Some(Type::Number) if !field.look.is_fraction() => "decimal",
            _ => "text",
        };
        let least = self.engine.limit(field, field.min.as_ref(), &Vec::new()).ok().flatten();
        let has_sign = keyboard != "text" && least.is_none_or(|least| least < Default::default());
        self.line(name, &format!(" class=\"figure\" inputmode=\"{keyboard}\""))
            + if has_sign { "<span class=\"sign\" aria-hidden=\"true\">±</span>" } else { "" }
    }

    fn track(&mut self, path: &str, field: &Field) -> String {
        let count = match FieldName::parse(self.form.game, path) {
            Some(FieldName::Row { slot, .. }) => self.engine.most_boxes(slot, field),
            _ => {
                let own = self.engine.limit(field, field.boxes.as_ref(), &Vec::new()).ok().flatten();
                own.and_then(|boxes| boxes.floor().as_integer()).max(field.most_boxes.map(i64::from))
            }
        };
        // `growth.js` copies a track's last box to make the next.
        let count = count.max(self.form.game.varying_boxes(field).map(|_| 1));
        let ticks: String =
            (0..count.unwrap_or(0).min(MOST_BOXES)).map(|index| self.tick(&format!("{path}.{index}"))).collect();
        let (class, ticks) = match field.shape.unwrap_or_default() {
            TrackShape::Clock => ("half", format!("<div class=\"clock\">{ticks}</div>")),
            TrackShape::Dots => ("half dots", ticks),
            TrackShape::Boxes => (if count > Some(2) { "half" } else { "" }, ticks),
        };
        format!(
            "<fieldset class=\"{class}\"><legend>{}</legend>{ticks}</fieldset>\n",
            self.labels.printed(&field.look.label)
        )
    }

    /// Registers a field, and gives its text as markup.
    fn add(&mut self, field: FormField) -> String {
        let text = escaped(&field.text);
        self.fields.push(field);
        text
    }

    fn line(&mut self, name: &str, attributes: &str) -> String {
        let field = self.form.field(name, "");
        format!("<input name=\"{}\" value=\"{}\" autocomplete=\"off\"{attributes}>", escaped(name), self.add(field))
    }

    /// A text that wraps, so that a narrow screen shows the whole of it.
    fn lines(&mut self, field: FormField, rows: usize) -> String {
        format!("<textarea name=\"{}\" rows=\"{rows}\">\n{}</textarea>", escaped(&field.name), self.add(field))
    }

    fn output(&mut self, name: &str) -> String {
        let mut field = self.form.field(name, "");
        if self.is_blank {
            field.text.clear();
        }
        format!("<output name=\"{}\">{}</output>", escaped(name), self.add(field))
    }

    fn tick(&mut self, name: &str) -> String {
        let mut field = self.form.field(name, "");
        let is_ticked = field.meaning.as_ref().and_then(|meaning| self.form.value(meaning)) == Some(Value::Bool(true));
        let (tooltip, state) = (escaped(&field.tooltip), if is_ticked { " checked" } else { "" });
        field.tick = Some(is_ticked);
        let title = if matches!(field.meaning, Some(FieldName::TrackBox { .. })) {
            format!(" title=\"{tooltip}\"")
        } else {
            String::new()
        };
        let is_spare = !self.is_blank && field.meaning.as_ref().is_some_and(|meaning| self.form.is_spare_box(meaning));
        let hidden = if is_spare { " hidden" } else { "" };
        self.add(field);
        format!("<input type=\"checkbox\" name=\"{}\"{title}{state}{hidden}>", escaped(name))
    }
}

fn name_box(key: &str, slot: &Slot, row: usize) -> String {
    if slot.single { key.into() } else { format!("{key}.{row}.nom") }
}
