mod files;
mod filling;
