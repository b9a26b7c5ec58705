//! Whenever `fom diff` reports no wire break for a random edit, each model reads the other's bytes as the same values.
//!
//! The models, their codec and what counts as the same value are written here, and share nothing with the command.

mod codec;
mod edit;
mod schema;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use self::schema::Schema;
use super::site;

const CASES: usize = 300;
const VALUES: usize = 60;

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// The first attribute of which `reader` gets another value than `writer` sent.
fn misreading(writer: &Schema, reader: &Schema, dice: &mut Dice) -> Option<String> {
    (0..VALUES).find_map(|_| {
        let attribute = dice.below(writer.attributes.len());
        let mut bytes = Vec::new();
        let sent = codec::write(writer, writer.attributes[attribute], dice, &mut bytes);
        let received = codec::read_whole(reader, reader.attributes[attribute], &bytes);
        let is_same = received.as_ref().is_some_and(|received| sent.means_the_same(received));
        (!is_same).then(|| format!("A{attribute}: {sent:?} as {bytes:?} is read as {received:?}"))
    })
}

#[test]
fn models_without_a_wire_break_read_each_others_bytes_as_the_same_values() {
    let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[16; 32]));
    let (mut passed, mut misread) = (0, 0);
    for _ in 0..CASES {
        let old = Schema::random(&mut dice);
        let new = edit::edited(&old, &mut dice);
        let fault = misreading(&old, &new, &mut dice).or_else(|| misreading(&new, &old, &mut dice));
        let run = site(&old.xml(), &new.xml()).fom("diff --old old/m --new new/m");
        assert_eq!(run.stderr, "", "{}", new.xml());
        match fault {
            Some(fault) => {
                assert_eq!(run.code, Some(1), "{fault}\n{}\n{}\n{}", run.stdout, old.xml(), new.xml());
                misread += 1;
            }
            None => passed += usize::from(run.code == Some(0)),
        }
    }
    assert!(passed > CASES / 8 && misread > CASES / 8, "the edits are one-sided: {passed} passed, {misread} misread");
}
