//! Saving when the process is killed, or the disk will not have it.

use std::fs;
use std::process::Command;
use std::time::Duration;

use gridkit_tests::Running;

use crate::with_map;

#[test]
fn a_hundred_kills_during_a_save_leave_the_old_file_or_the_new() {
    let sandbox = with_map();
    let (folder, path) = (sandbox.path("saves"), sandbox.path("saves/game.sav"));
    let save = |ticks: u32| format!("simulate lane.map --ticks {ticks} --save saves/game.sav");
    let [new, old] = [2, 1].map(|ticks| {
        assert_eq!(sandbox.run(&save(ticks)).code, Some(0));
        fs::read(&path).unwrap()
    });
    let (mut kills, mut tries) = (0, 0);
    while kills < 100 {
        tries += 1;
        assert!(tries < 3000, "only {kills} kills came during the save");
        fs::remove_dir_all(&folder).unwrap();
        sandbox.write("saves/game.sav", &old);
        let untouched = || {
            fs::read_dir(&folder).unwrap().count() == 1
                && fs::read(&path).is_ok_and(|now| now == old)
        };
        let mut game =
            Running(sandbox.command(&save(2)).stdout(std::process::Stdio::null()).spawn().unwrap());
        // The kill follows the first sign of writing, by a time that varies.
        while untouched() && game.0.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros(tries % 5 * 100));
        let _ = game.0.kill();
        kills += u32::from(!game.0.wait().unwrap().success());
        let left = fs::read(&path).unwrap();
        assert!(left == old || left == new);
    }
}

#[test]
#[ignore = "mounts a small disk, in a namespace of its own"]
fn a_full_disk_and_a_read_only_one_are_named_and_the_old_save_stays() {
    for (spoil, cause) in
        [("cat /dev/zero >disk/filler", "No space left"), ("mount -o remount,ro disk", "Read-only")]
    {
        let (sandbox, game) = (with_map(), env!("CARGO_BIN_EXE_tower_attack"));
        let save =
            format!("'{game}' --data-dir data simulate lane.map --save disk/game.sav --ticks");
        let script = format!(
            "mkdir disk && mount -t tmpfs -o size=64k none disk && {save} 1 && cp disk/game.sav old.sav; \
             {spoil} 2>/dev/null; ! {save} 2 && cmp disk/game.sav old.sav"
        );
        let ran = Command::new("unshare")
            .args(["--mount", "sh", "-c", &script])
            .current_dir(sandbox.path(""))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(
            ran.status.success()
                && said.contains("cannot write disk/game.sav")
                && said.contains(cause),
            "{said}"
        );
    }
}
