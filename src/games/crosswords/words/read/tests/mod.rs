mod doubts;
mod forms;
