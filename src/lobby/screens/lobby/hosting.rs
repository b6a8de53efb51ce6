//! What only the host can do in the lobby.

use std::any::Any;
use std::path::PathBuf;

use super::{Action, LobbyScreen};
use crate::arcade::{Name, Warning, text};
use crate::lobby::Visit;
use crate::lobby::overview::{Claim, Entry, Overview, PersonLine, RoomLine};
use crate::lobby::people::VisitId;
use crate::lobby::room::RoomId;
use crate::lobby::screens::people::PeopleDialog;
use crate::lobby::widgets::{Invitation, InvitationPanel};
use crate::ui::dialogs::{Dialog, FilePicker, Reader};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Key, Request, Theme};

#[derive(Clone)]
pub enum HostAction {
    CopyInvitation,
    AskAbout(Claim),
    Approve(VisitId),
    TurnAway(VisitId),
    PickGuest,
    AskToRemove(PersonLine),
    Remove(Name),
    PickBoard,
    Offer(PathBuf),
    AskToClose(RoomId),
    Close(RoomId),
    ReadWarnings,
    AskToStop,
}

impl From<HostAction> for Action {
    fn from(action: HostAction) -> Self {
        Self::Host(action)
    }
}

pub struct HostControls {
    invitation: Invitation,
    unread_warnings: Vec<Warning>,
    /// Dropping it stops the server.
    _server: Box<dyn Any>,
}

impl HostControls {
    pub fn new(invitation: Invitation, server: Box<dyn Any>) -> Self {
        Self { invitation, unread_warnings: Vec::new(), _server: server }
    }

    pub fn note_warnings(&mut self, visit: &Visit) {
        self.unread_warnings.extend(visit.take_warnings());
    }

    /// What comes before the news.
    pub fn urgent_notice(&self, overview: &Overview) -> Option<Notice> {
        let claim =
            overview.claims.first().map(|claim| format!("Someone asks for {}'s seat: A answers", claim.name));
        let warning = || self.unread_warnings.first().map(|warning| format!("F3: {}", warning.brief()));
        claim.or_else(warning).map(Notice::bad)
    }

    pub fn panel<'a>(&'a self, theme: &'a Theme, overview: &'a Overview) -> Option<InvitationPanel<'a>> {
        Some(InvitationPanel { theme, invitation: &self.invitation, code: overview.code.as_ref()? })
    }

    pub fn commands(&self, overview: &Overview, selected: Option<&RoomLine>) -> Vec<Command<Action>> {
        let letter = |letter, label, action: HostAction| Command::new(Key::Char(letter), label, action);
        let claim =
            overview.claims.first().map(|claim| letter('a', "Answer", HostAction::AskAbout(claim.clone())));
        let open = selected.filter(|room| room.entry != Entry::Result);
        let has_warnings = !self.unread_warnings.is_empty();
        [
            claim,
            has_warnings.then(|| Command::new(Key::Function(3), "Warnings", HostAction::ReadWarnings)),
            Some(letter('q', "Stop", HostAction::AskToStop).or(Key::Esc)),
            Some(letter('c', "Copy", HostAction::CopyInvitation)),
            Some(letter('o', "Offer", HostAction::PickBoard)),
            (overview.people.len() + overview.absent.len() > 1)
                .then(|| letter('r', "Remove", HostAction::PickGuest)),
            open.map(|room| letter('x', "Close", HostAction::AskToClose(room.id))),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Returns what the message line is to say.
    pub fn act(
        &mut self,
        action: HostAction,
        visit: &Visit,
        overview: &Overview,
        context: &mut Context<LobbyScreen>,
    ) -> Notice {
        let guests = || overview.people.iter().filter(|person| !person.is_host).cloned().collect::<Vec<_>>();
        match action {
            HostAction::CopyInvitation => {
                context.request(Request::Copy(
                    overview.code.iter().map(|code| self.invitation.text(code)).collect(),
                ));
                return Notice::good("The invitation is on the clipboard, if your terminal allows that");
            }
            HostAction::AskAbout(claim) => context.choose(claim_question(&claim)),
            HostAction::Approve(claimant) => visit.approve(claimant),
            HostAction::TurnAway(claimant) => visit.turn_away(claimant),
            HostAction::PickGuest => {
                context.ask(PeopleDialog::new([guests(), overview.absent.clone()].concat(), true), |guest| {
                    HostAction::AskToRemove(guest).into()
                });
            }
            HostAction::AskToRemove(guest) => {
                let text = "They lose their seats, and the join code changes. Those who are here stay, and are shown the new one.";
                let title = format!("Remove {}?", guest.name);
                context
                    .choose(Dialog::confirm(title, text, HostAction::Remove(guest.name).into()).cautious());
            }
            HostAction::Remove(guest) => visit.remove(&guest),
            HostAction::PickBoard => {
                let (folder, extensions) = (context.archive.boards_folder(), visit.catalogue().extensions);
                let picker = FilePicker::new("Offer a board", Some(&folder), extensions);
                context.ask(picker, |path| HostAction::Offer(path).into());
            }
            HostAction::Offer(path) => {
                if let Err(error) = visit.offer(&path) {
                    context.open(Dialog::<()>::notice("Cannot offer this", error.to_string()));
                }
            }
            HostAction::AskToClose(room) => {
                let text = "It ends for everyone, and is recorded as given up.";
                context.choose(
                    Dialog::confirm("Close this game?", text, HostAction::Close(room).into()).cautious(),
                );
            }
            HostAction::Close(room) => visit.close_room(room),
            HostAction::ReadWarnings => {
                context.open(Reader::of_warnings(std::mem::take(&mut self.unread_warnings)));
            }
            HostAction::AskToStop if guests().is_empty() => context.request(Request::Leave),
            HostAction::AskToStop => {
                let guests = text::count(guests().len(), "guest");
                let text = format!("That disconnects {guests}. Unfinished games go on when you host again.");
                context.choose(Dialog::confirm("Stop hosting?", text, Action::Leave).cautious());
            }
        }
        Notice::default()
    }
}

fn claim_question(Claim { id, name, address }: &Claim) -> Dialog<Action> {
    let text = format!(
        "Someone at {address} has the join code, and says that they are {name}. Let them have {name}'s seats?"
    );
    Dialog::new("A seat is asked for", text)
        .button('y', "Let in", HostAction::Approve(*id).into())
        .button('n', "Turn away", HostAction::TurnAway(*id).into())
        .dismissal('l', "Later")
        .cautious()
}
