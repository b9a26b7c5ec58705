//! Waiting for callbacks, and taking them in batches.

use std::thread;
use std::time::{Duration, Instant};

use fom_evolved::Quirk;

use super::connection::Connection;
use super::declarations::Declarations;
use crate::callback::Callback;
use crate::error::Result;

/// How many callbacks are recorded before they are read: few enough to stay in the processor's cache.
const BATCH: usize = 128;
/// How long one poll goes on while callbacks keep coming.
const LONGEST_DRAIN: Duration = Duration::from_millis(100);
/// The longest wait inside the RTI, which a callback on one of the RTI's own threads does not end.
const LONGEST_EVOKE: Duration = Duration::from_millis(100);
/// The pause between two looks at an RTI that will not wait.
const PAUSE: Duration = Duration::from_millis(1);

/// So many callbacks at once are taken for a dense stream.
const BURST: usize = 8;
/// How long a dense stream is left to gather. To be woken for each of its messages costs more than to read them.
const GATHERING: Duration = Duration::from_micros(200);

type Receive<'a> = dyn FnMut(Callback<'_>) + 'a;

pub(super) fn poll(
    rti: &mut Connection,
    declarations: &Declarations,
    wait: Duration,
    receive: &mut Receive<'_>,
) -> Result<()> {
    let start = Instant::now();
    if let Some(burst) = rti.unanswered_burst {
        thread::sleep(wait.min((burst + GATHERING).saturating_duration_since(start)));
    }
    let mut patience = Duration::ZERO;
    loop {
        let asked = Instant::now();
        let count = drain(rti, declarations, patience, receive)?;
        if count > 0 {
            rti.unanswered_burst = (count >= BURST).then(Instant::now);
            return Ok(());
        }
        if asked.elapsed() < patience {
            thread::sleep(patience.min(PAUSE));
        }
        patience = wait.saturating_sub(start.elapsed()).min(LONGEST_EVOKE);
        if patience.is_zero() {
            return Ok(());
        }
    }
}

/// Passes on what the RTI has, or gets within `patience`, and tells how many callbacks that was.
fn drain(
    rti: &mut Connection,
    declarations: &Declarations,
    mut patience: Duration,
    receive: &mut Receive<'_>,
) -> Result<usize> {
    // Such an RTI drops a message when it comes to deliver it, so each must find the declarations restored.
    let batch = if rti.vendor.has(Quirk::ForgetsDeclarations) { 1 } else { BATCH };
    let end = Instant::now() + patience + LONGEST_DRAIN;
    let mut count = 0;
    loop {
        declarations.restore(rti)?;
        let has_more = rti.evoke(patience, batch, &mut |callback| {
            count += 1;
            receive(callback);
        })?;
        if !has_more || Instant::now() > end {
            return Ok(count);
        }
        patience = Duration::ZERO;
    }
}
