//! A numbered menu.

use super::{BoxedPage, NotUnderstood, PlainContext, PlainPage, Refused, TypedLine};
use crate::ui::Services;

type Choose = Box<dyn Fn(&mut PlainContext) -> Result<(), Refused>>;
type ListItems = Box<dyn Fn(&mut Services) -> Vec<MenuItem>>;

pub struct MenuItem {
    label: String,
    choose: Choose,
}

impl MenuItem {
    pub fn new(
        label: impl Into<String>,
        choose: impl Fn(&mut PlainContext) -> Result<(), Refused> + 'static,
    ) -> Self {
        Self { label: label.into(), choose: Box::new(choose) }
    }

    /// An item that leads to a page, or says why it cannot.
    pub fn page(
        label: impl Into<String>,
        page: impl Fn(&mut Services) -> Result<BoxedPage, String> + 'static,
    ) -> Self {
        Self::new(label, move |context| {
            let page = page(context)?;
            context.open(page);
            Ok(())
        })
    }
}

/// Its items are listed afresh each time that it is shown, and keep their numbers until then.
pub struct PlainMenu {
    title: String,
    list_items: ListItems,
    items: Vec<MenuItem>,
}

impl PlainMenu {
    pub fn new(title: impl Into<String>, items: impl Fn(&mut Services) -> Vec<MenuItem> + 'static) -> Self {
        Self { title: title.into(), list_items: Box::new(items), items: Vec::new() }
    }
}

impl PlainPage for PlainMenu {
    type Action = usize;

    fn opened(&mut self, context: &mut PlainContext) {
        self.items = (self.list_items)(context);
        context.say(&self.title);
        context.say_all(self.items.iter().zip(1..).map(|(item, number)| format!("{number}. {}", item.label)));
        context.say(self.example());
    }

    fn commands(&self) -> Vec<String> {
        vec!["1: choose by number. The first words of an item choose it too.".to_owned()]
    }

    fn read(&self, line: &TypedLine) -> Result<usize, NotUnderstood> {
        let typed = line.text().trim_end_matches('.').to_lowercase();
        let by_number = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_name = || {
            let mut named = (0..self.items.len()).filter(|index| {
                !typed.is_empty() && self.items[*index].label.to_lowercase().starts_with(&typed)
            });
            named.next().filter(|_| named.next().is_none())
        };
        by_number
            .or_else(by_name)
            .filter(|index| *index < self.items.len())
            .ok_or_else(NotUnderstood::default)
    }

    fn example(&self) -> String {
        format!("Type a number from 1 to {}.", self.items.len())
    }

    fn act(&mut self, index: usize, context: &mut PlainContext) -> Result<(), Refused> {
        (self.items[index].choose)(context)
    }
}
