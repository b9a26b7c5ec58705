//! Synchronization points.

use std::time::Duration;

use fom_federate::{Error, Event};

use crate::models::hla;
use crate::stage::{Outcome, Peer, Stage, builder, scenarios, until};

scenarios![
    a_point_waits_for_every_member,
    a_point_can_be_achieved_early_and_used_again,
    a_point_carries_its_tag_and_is_registered_once,
    a_wait_ends_with_the_patience_and_can_go_on,
];

fn is_announced(peer: &Peer) -> bool {
    peer.events.iter().any(|event| matches!(event, Event::PointAnnounced { label, .. } if label == "Ready"))
}

fn is_synchronized(peer: &Peer) -> bool {
    peer.events.iter().any(|event| matches!(event, Event::Synchronized(label) if label == "Ready"))
}

fn a_point_waits_for_every_member(stage: &Stage) -> Outcome {
    let (mut first, mut second, mut third) = (stage.join()?, stage.join()?, stage.join()?);
    assert!(first.register_point("Ready", &[])?);
    until!([first, second, third], [&first, &second, &third].into_iter().all(is_announced));
    first.achieve("Ready")?;
    second.achieve("Ready")?;
    let mut turns = 0..20;
    until!([first, second, third], turns.next().is_none());
    assert!(![&first, &second, &third].into_iter().any(is_synchronized));
    third.achieve("Ready")?;
    until!([first, second, third], [&first, &second, &third].into_iter().all(is_synchronized));
    Ok(())
}

fn a_point_can_be_achieved_early_and_used_again(stage: &Stage) -> Outcome {
    let (mut leader, mut follower) = (stage.join()?, stage.join()?);
    std::thread::scope(|scope| {
        let following = scope.spawn(|| (0..3).try_for_each(|_| follower.synchronize("Ready")));
        for _ in 0..3 {
            assert!(leader.register_point("Ready", &[])?);
            leader.synchronize("Ready")?;
        }
        following.join().unwrap()
    })?;
    assert_eq!(follower.step()?.filter(|event| matches!(event, Event::Synchronized(_))).count(), 3);
    Ok(())
}

fn a_point_carries_its_tag_and_is_registered_once(stage: &Stage) -> Outcome {
    let (mut first, mut second) = (stage.join()?, stage.join()?);
    assert!(first.register_point("Ready", b"at dawn")?);
    until!([first, second], is_announced(&second));
    assert!(matches!(&second.events[..], [Event::PointAnnounced { tag, .. }] if **tag == *b"at dawn"));
    assert!(!second.register_point("Ready", &[])?);
    Ok(())
}

fn a_wait_ends_with_the_patience_and_can_go_on(stage: &Stage) -> Outcome {
    let mut slow = stage.join()?;
    let mut hasty = stage.join_as(builder::<hla::Model>().patience(Duration::from_millis(50)))?;
    slow.register_point("Ready", &[])?;
    assert!(matches!(hasty.synchronize("Ready"), Err(Error::TimedOut { .. })));
    slow.achieve("Ready")?;
    until!([slow], hasty.synchronize("Ready").is_ok());
    Ok(())
}
