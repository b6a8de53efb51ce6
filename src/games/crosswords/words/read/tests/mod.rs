mod cases;
mod doubts;
mod forms;
