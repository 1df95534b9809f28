//! Long work for a command, such as a tournament of bots.

use indicatif::ProgressBar;

/// The results of `job` for each number below `count`, in no set order. It runs on every core,
/// with a progress bar if there is a terminal.
pub fn run_on_every_core<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (cores, progress) = (
        std::thread::available_parallelism().map_or(1, usize::from),
        ProgressBar::new(count as u64),
    );
    let share = |core| {
        (core..count).step_by(cores).map(&job).inspect(|_| progress.inc(1)).collect::<Vec<_>>()
    };
    let results = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        threads
            .into_iter()
            .flat_map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });
    progress.finish_and_clear();
    results
}
