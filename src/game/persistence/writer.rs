//! Applies writes to the player's storage in order, off the main thread where there are threads.

use std::sync::{
    Mutex, PoisonError,
    mpsc::{self, Receiver, Sender},
};

use bevy::prelude::*;

use crate::storage::{Store, StoreError};

type WriteCommand = Box<dyn FnOnce() + Send>;

/// Where the documents are.
#[derive(Clone)]
pub(super) struct Stores {
    pub config: Store,
    pub data: Store,
}

/// Access to the player's storage. Dropping it waits for pending writes.
#[derive(Resource)]
pub struct SaveWriter {
    pub(super) stores: Stores,
    /// Absent in a browser, where storage is synchronous.
    queue: Option<Sender<WriteCommand>>,
    error_sender: Sender<StoreError>,
    errors: Mutex<Receiver<StoreError>>,
}

impl SaveWriter {
    /// Uses `WEAVE_MAZE_HOME` if it is set, or else the platform's standard directories.
    #[cfg(not(target_family = "wasm"))]
    pub fn from_environment() -> Self {
        let home = std::env::var_os("WEAVE_MAZE_HOME").filter(|home| !home.is_empty());
        match (home, directories::ProjectDirs::from("", "", "weave-maze")) {
            (None, Some(standard)) => Self::new(Stores {
                config: Store::new(standard.config_dir().into()),
                data: Store::new(standard.data_dir().into()),
            }),
            (home, _) => Self::with_store(Store::new(home.unwrap_or(".weave-maze".into()).into())),
        }
    }

    /// Uses the browser's local storage.
    #[cfg(target_family = "wasm")]
    pub fn from_environment() -> Self {
        Self::with_store(Store::local_storage())
    }

    /// Keeps every document in `store`.
    pub fn with_store(store: Store) -> Self {
        Self::new(Stores {
            config: store.clone(),
            data: store,
        })
    }

    fn new(stores: Stores) -> Self {
        let queue = cfg!(not(target_family = "wasm")).then(|| {
            let (queue, commands) = mpsc::channel::<WriteCommand>();
            std::thread::spawn(move || commands.iter().for_each(|command| command()));
            queue
        });
        let (error_sender, errors) = mpsc::channel();
        Self {
            stores,
            queue,
            error_sender,
            errors: Mutex::new(errors),
        }
    }

    pub(super) fn submit<T>(
        &self,
        write: impl FnOnce(&Stores) -> Result<T, StoreError> + Send + 'static,
    ) {
        let (stores, error_sender) = (self.stores.clone(), self.error_sender.clone());
        let command = move || {
            if let Err(error) = write(&stores) {
                error_sender.send(error).ok();
            }
        };
        match &self.queue {
            // The thread lives as long as this end of the channel does.
            Some(queue) => _ = queue.send(Box::new(command)),
            None => command(),
        }
    }

    /// The errors since the previous call.
    pub(super) fn take_errors(&self) -> Vec<StoreError> {
        let errors = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        errors.try_iter().collect()
    }

    /// Blocks until every submitted write has finished.
    pub fn flush(&self) {
        let (sender, receiver) = mpsc::channel();
        self.submit(move |_| Ok(sender.send(())));
        receiver.recv().ok();
    }
}

// Cmd+Q on macOS drops the app without an `AppExit`.
impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.flush();
    }
}
