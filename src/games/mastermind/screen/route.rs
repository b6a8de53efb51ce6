//! The way from a finished game to its review.

use std::sync::Arc;

use super::review::GameReviewScreen;
use crate::games::mastermind::rules::PegSet;
use crate::games::mastermind::solver::GameReview;
use crate::ui::{BoxedScreen, Route, Services};

pub struct ReviewRoute {
    pub review: Arc<GameReview>,
    pub peg_set: PegSet,
}

impl Route for ReviewRoute {
    fn open(self, _: &mut Services) -> Result<BoxedScreen, String> {
        Ok(GameReviewScreen::new(self.review, self.peg_set).into())
    }
}
