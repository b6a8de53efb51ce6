mod codes;
mod drafts;
mod moves;
