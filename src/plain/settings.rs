//! The settings that make a difference in plain mode.

use crate::arcade::{Field, Kind, Settings, Value, options, text};
use crate::games;
use crate::ui::plain::{
    BoxedPage, MenuItem, NotUnderstood, PlainContext, PlainMenu, PlainPage, PlainRequest, Refused, TypedLine,
};

pub fn menu() -> BoxedPage {
    PlainMenu::new("Settings", |services| {
        let item = |name: String, field: Field| {
            let label = format!("{name}: {}", value_of(&field, services.settings()));
            MenuItem::page(label, move |_| Ok(SettingPage(field).into()))
        };
        let mut items = vec![item("Plain mode without the flag".to_owned(), options::PLAIN.field)];
        for game in games::ALL {
            let fields = game.fields().iter().filter(|field| (field.applies)(services.settings()));
            items
                .extend(fields.map(|field| {
                    item(format!("{}, {}", game.title(), field.label().to_lowercase()), *field)
                }));
        }
        items
    })
    .into()
}

fn value_of(field: &Field, settings: &Settings) -> String {
    match settings.value(field) {
        Value::Choice(name) => name.to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Switch(is_on) => if is_on { "on" } else { "off" }.to_owned(),
        Value::Colour(_) => String::new(),
    }
}

/// Asks for one setting's value.
struct SettingPage(Field);

impl PlainPage for SettingPage {
    type Action = Value;

    fn opened(&mut self, context: &mut PlainContext) {
        let value = value_of(&self.0, context.settings());
        context.say(format!("{}: {value}. {}", self.0.label(), self.0.help));
        context.say(self.example());
    }

    fn commands(&self) -> Vec<String> {
        vec![self.example()]
    }

    fn read(&self, line: &TypedLine) -> Result<Value, NotUnderstood> {
        let value = match self.0.kind {
            Kind::Choice(names) => names.iter().find(|name| line.is(name)).map(|name| Value::Choice(name)),
            Kind::Number { least, most, .. } => {
                games::number(line.text(), &(least..=most)).ok().map(Value::Number)
            }
            Kind::Switch if line.is("on") || line.is("off") => Some(Value::Switch(line.is("on"))),
            Kind::Switch | Kind::Colour => None,
        };
        value.ok_or_else(NotUnderstood::default)
    }

    fn example(&self) -> String {
        let values = match self.0.kind {
            Kind::Choice(names) => text::list(names, "or"),
            Kind::Number { least, most, .. } => format!("a number from {least} to {most}"),
            Kind::Switch | Kind::Colour => "on or off".to_owned(),
        };
        format!("Type {values}. Type back to leave it as it is.")
    }

    fn act(&mut self, value: Value, context: &mut PlainContext) -> Result<(), Refused> {
        context.archive.set(&self.0, value);
        context.say(format!("{} is now {}.", self.0.label(), value_of(&self.0, context.settings())));
        context.request(PlainRequest::Leave);
        Ok(())
    }
}
