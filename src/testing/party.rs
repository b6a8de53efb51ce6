//! Several people in one lobby, with a fake clock and no network.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use ratatui::layout::Size;

use super::workers::ManualWorkers;
use super::{Home, Player};
use crate::app::App;
use crate::arcade::{Dice, Name, Record, Rules, Save, Seed, Session};
use crate::games;
use crate::lobby::{
    Arrival, Credential, Fingerprint, Invitation, Limits, Link, Lobby, LobbyConfig, LobbyRoute, Referee,
    Refusal, Visit,
};
use crate::store::{self, Store};
use crate::ui::{Event, Key, Services};

#[derive(Default)]
struct TestLink {
    is_woken: AtomicBool,
    reason: OnceLock<String>,
}

impl Link for TestLink {
    fn wake(&self) {
        self.is_woken.store(true, SeqCst);
    }

    fn dismiss(&self, reason: &str) {
        _ = self.reason.set(reason.to_owned());
    }
}

struct Member {
    player: Player,
    visit: Visit,
    link: Arc<TestLink>,
}

/// A screen is redrawn only if the lobby has asked for that, as on a real terminal.
pub struct Party {
    pub home: Home,
    pub lobby: Arc<Lobby>,
    milliseconds: Arc<AtomicU64>,
    members: BTreeMap<String, Member>,
}

impl Party {
    pub const CODE: &str = "sesame";
    /// The one key that is listed.
    pub const KEY: &str = "SHA256:listed";
    pub const ADDRESS: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    /// A lobby with these guests in it.
    pub fn new(guests: &[&str]) -> Self {
        Self::open(Home::new(), Limits::default(), guests)
    }

    /// The games that are saved in the home go on.
    pub fn open(home: Home, limits: Limits, guests: &[&str]) -> Self {
        let milliseconds = Arc::new(AtomicU64::new(0));
        let time = Arc::clone(&milliseconds);
        let lobby = Lobby::open(LobbyConfig {
            catalogue: games::catalogue(),
            code: Self::CODE.parse().unwrap(),
            keys: vec![Fingerprint(Self::KEY.to_owned())],
            offers: Vec::new(),
            limits,
            archive: Box::new(Store::open(home.paths().hosted(), &[], || {})),
            dice: Dice::new(Seed(1)),
            clock: Box::new(move || Duration::from_millis(time.load(SeqCst))),
        });
        let mut party = Self { home, lobby, milliseconds, members: BTreeMap::new() };
        guests.iter().for_each(|name| _ = party.join(name));
        party
    }

    /// Stops the host, and gives its home.
    pub fn stop(self) -> Home {
        self.lobby.close();
        self.home
    }

    pub fn join(&mut self, name: &str) -> &mut Player {
        self.join_with(name, Credential::Password(Self::CODE.to_owned())).unwrap()
    }

    /// With the code and a rejoin word as the password.
    pub fn rejoin(&mut self, name: &str, word: &str) -> &mut Player {
        self.join_with(name, Credential::Password(format!("{} {word}", Self::CODE))).unwrap()
    }

    pub fn join_with(&mut self, name: &str, credential: Credential) -> Result<&mut Player, Refusal> {
        let link = Arc::new(TestLink::default());
        let arrival = Arrival {
            name: Name::new(name).unwrap(),
            credential,
            address: Self::ADDRESS,
            link: link.clone(),
        };
        let (visit, home, workers) = (self.lobby.admit(arrival)?, Home::new(), ManualWorkers::default());
        let services = Services { workers: workers.workers(), files: None, ..home.services() };
        let root = LobbyRoute::Guest(visit.clone()).screen();
        let app = App::with_root(root, services, self.home.capabilities, Size::new(80, 24), None);
        Ok(self.add(name, Member { player: Player::of(app, home, workers), visit, link }))
    }

    /// The host, who plays in the party's own home.
    pub fn host(&mut self, name: &str) -> &mut Player {
        let link = Arc::new(TestLink::default());
        let visit = self.lobby.admit_host(&Name::new(name).unwrap(), link.clone());
        let commands = vec!["ssh -p 2222 NAME@192.0.2.7".to_owned()];
        let invitation = Invitation { commands, host_key: Fingerprint(format!("SHA256:{}", "k".repeat(43))) };
        let route = LobbyRoute::Host { visit: visit.clone(), invitation, server: Box::new(()) };
        let player = self.home.start(|_| Some(route.screen()));
        self.add(name, Member { player, visit, link })
    }

    fn add(&mut self, name: &str, mut member: Member) -> &mut Player {
        member.player.release_jobs();
        self.members.insert(name.to_owned(), member);
        self.of(name)
    }

    /// Someone's terminal, once all that is due has happened.
    pub fn of(&mut self, name: &str) -> &mut Player {
        self.settle();
        &mut self.members.get_mut(name).expect("nobody has that name").player
    }

    /// Cuts a guest off. Returns the word that their screen showed.
    pub fn drop_out(&mut self, name: &str) -> String {
        let word = self.word_of(name);
        self.cut_off(name);
        word
    }

    pub fn cut_off(&mut self, name: &str) {
        self.members.remove(name).unwrap().visit.end();
    }

    pub fn word_of(&mut self, name: &str) -> String {
        let screen = self.of(name).screen();
        screen.split_once("Rejoin word: ").expect("no word is shown").1[..8].to_owned()
    }

    /// Gives why the lobby sends someone away, once it has.
    pub fn dismissal_of(&self, name: &str) -> impl Fn() -> Option<String> + use<> {
        let link = Arc::clone(&self.members[name].link);
        move || link.reason.get().cloned()
    }

    /// The first person sets a game up with some keys, the others join it, and the first starts it.
    pub fn start(&mut self, kind: &str, keys: &[Key], people: &[&str]) -> &mut Self {
        self.gather(kind, keys, people);
        self.of(people[0]).key(Key::Enter);
        self
    }

    pub fn gather(&mut self, kind: &str, keys: &[Key], people: &[&str]) -> &mut Self {
        self.set_up(people[0], kind).keys(keys).key(Key::Enter).sees("Players");
        for name in &people[1..] {
            self.of(name).click("join  ").sees("Players");
        }
        self
    }

    /// Opens the form of a kind of game.
    pub fn set_up(&mut self, name: &str, kind: &str) -> &mut Player {
        let player = self.of(name).key(Key::Home);
        let is_selected = |line: &str| line.contains(&format!("▸ {kind}")) && line.contains("players");
        let found =
            (0..40).any(|_| player.screen().lines().any(is_selected) || player.key(Key::Down).app.is_over());
        assert!(found, "{kind} is not listed:\n{}", player.screen());
        player.key(Key::Enter)
    }

    /// Lets time pass for the lobby and for every terminal.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.settle();
        let mut left = milliseconds;
        while left > 0 {
            let due = Referee(&self.lobby).run_once().map_or(left, |wait| wait.as_millis() as u64);
            let step = due.clamp(1, left);
            self.milliseconds.fetch_add(step, SeqCst);
            self.members.values_mut().for_each(|member| _ = member.player.sleep(step));
            self.settle();
            left -= step;
        }
        for Member { player, .. } in self.members.values_mut() {
            if player.app.deadline().is_some() {
                player.send(Event::Wake);
            }
        }
        self
    }

    fn settle(&mut self) {
        Referee(&self.lobby).run_once();
        while let Some(member) =
            self.members.values_mut().find(|member| member.link.is_woken.swap(false, SeqCst))
        {
            member.player.send(Event::Wake);
        }
    }

    /// Someone's screen, without their random rejoin word.
    pub fn picture(&mut self, name: &str) -> String {
        let screen = self.of(name).screen();
        if screen.contains("Rejoin word: ") {
            screen.replace(&self.word_of(name), "xxxxxxxx")
        } else {
            screen
        }
    }

    /// The results on the host's disk.
    pub fn records(&self) -> Vec<Record> {
        self.lobby.flush();
        store::results(&self.home.paths().hosted()).unwrap().0
    }

    /// The files of the saved games.
    pub fn saves(&self) -> Vec<String> {
        self.lobby.flush();
        let (_, folder) =
            self.home.paths().hosted().listed().into_iter().find(|(name, _)| *name == "saves").unwrap();
        let files = std::fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path());
        let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
        files.map(|path| std::fs::read_to_string(path).unwrap()).collect()
    }

    /// The only saved game, secrets and all.
    pub fn game<G: Rules + Clone>(&self) -> G {
        let [file] = &self.saves()[..] else { panic!("there is not just one saved game") };
        let save: Save = serde_json::from_str(file).unwrap();
        Session::<G>::from_save::<serde_json::Value>(&save).unwrap().0.game().clone()
    }
}
