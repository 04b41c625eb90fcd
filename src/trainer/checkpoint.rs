//! Where training has got to, in a file, so that it can be stopped and resumed.

use std::fs;
use std::path::Path;

use anyhow::Context;

use crate::learner::Learner;

/// Replaces the file in one step, so that an interruption leaves the last one whole.
pub fn save(path: &Path, rounds: usize, learner: &mut Learner) -> anyhow::Result<()> {
    let mut bytes = (rounds as u32).to_le_bytes().to_vec();
    bytes.extend(learner.state().flat_map(|number| number.to_le_bytes()));
    let draft = path.with_extension("new");
    let saved = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    saved.with_context(|| format!("cannot write {}", path.display()))
}

/// Sets `learner` as it was saved, and gives the rounds done. With no file there are none.
pub fn load(path: &Path, learner: &mut Learner) -> anyhow::Result<usize> {
    if !path.exists() {
        return Ok(0);
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (words, size) = (bytes.as_chunks::<4>().0, learner.state().count());
    let fitting = words.split_first().filter(|(_, numbers)| numbers.len() == size);
    let (&rounds, numbers) =
        fitting.with_context(|| format!("{} does not fit the network", path.display()))?;
    learner.state().zip(numbers).for_each(|(number, &word)| *number = f32::from_le_bytes(word));
    Ok(u32::from_le_bytes(rounds) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::weights::random;

    #[test]
    fn training_resumes_where_it_was_saved_and_a_cut_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("checkpoint");
        let (mut saved, mut resumed) = (Learner::new(random("one")), Learner::new(random("other")));
        assert_eq!(load(&path, &mut resumed).unwrap(), 0);
        saved.step(0.1);
        save(&path, 7, &mut saved).unwrap();
        assert_eq!(load(&path, &mut resumed).unwrap(), 7);
        assert!(saved.state().eq(resumed.state()));
        fs::write(&path, &fs::read(&path).unwrap()[..400]).unwrap();
        assert!(load(&path, &mut resumed).unwrap_err().to_string().contains("does not fit"));
    }
}
