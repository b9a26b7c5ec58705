//! Random federations on `local://` against the standard's rules for time, which are checked from outside.

use std::time::Duration;

use fom_rti::{Callback, Envelope, InteractionClassHandle, Module, Options, Rti, Time, TimeKind, Values, connect};

const FOM: &str = "<objectModel><interactions><interactionClass><name>HLAinteractionRoot</name><interactionClass>
    <name>Tick</name><order>TimeStamp</order></interactionClass></interactionClass></interactions></objectModel>";
const END: i64 = 60;

struct Member {
    rti: Box<dyn Rti>,
    class: InteractionClassHandle,
    lookahead: i64,
    now: i64,
    /// The limit of the advance that is under way, and whether it stops at a message.
    advance: Option<(i64, bool)>,
    sent: Vec<i64>,
    received: Vec<i64>,
}

impl Member {
    fn join(federation: &str, lookahead: i64) -> Self {
        let mut rti = connect("local://time", &Options::default()).unwrap();
        // All but the first find it there.
        let _ = rti.create_federation(federation, &[Module::new("Ticks.xml", FOM.as_bytes())], TimeKind::Integer);
        rti.join(federation, None, "Test", &[]).unwrap();
        let class = rti.interaction_class("Tick").unwrap();
        rti.publish_interaction(class).and(rti.subscribe_interaction(class)).unwrap();
        rti.enable_regulation(lookahead.into()).and(rti.enable_constraint()).unwrap();
        Self { rti, class, lookahead, now: 0, advance: None, sent: Vec::new(), received: Vec::new() }
    }

    fn send_and_ask(&mut self, random: &mut fastrand::Rng) {
        for _ in 0..random.u8(..3) {
            let stamp = self.now + self.lookahead.max(1) + random.i64(0..12);
            let envelope = Envelope { tag: &[], time: Some(stamp.into()) };
            self.rti.send_interaction(self.class, Values::new(&[], &[]), envelope).unwrap();
            self.sent.push(stamp);
        }
        let (limit, stops) = (END.min(self.now + random.i64(1..20)), random.bool());
        if stops { self.rti.request_next_message(limit.into()) } else { self.rti.request_advance(limit.into()) }
            .unwrap();
        self.advance = Some((limit, stops));
    }

    /// Tells whether a grant came.
    fn listen(&mut self) -> bool {
        let Some((limit, stops)) = self.advance else { return false };
        let (mut stamps, mut grant) = (Vec::new(), None);
        let mut receive = |callback: Callback<'_>| match callback {
            Callback::Interaction { envelope: Envelope { time: Some(Time::Integer(stamp)), .. }, .. } => {
                stamps.push(stamp)
            }
            Callback::TimeGranted { time: Time::Integer(time) } => grant = Some(time),
            _ => {}
        };
        self.rti.poll(Duration::ZERO, &mut receive).unwrap();
        assert!(stamps.iter().all(|stamp| *stamp > self.now && Some(*stamp) <= grant), "{stamps:?} before {grant:?}");
        let Some(grant) = grant else { return false };
        assert_eq!(grant, stamps.first().copied().filter(|_| stops).unwrap_or(limit));
        (self.now, self.advance) = (grant, None);
        self.received.extend(stamps);
        true
    }
}

#[test]
fn every_message_comes_in_order_and_nobody_is_stuck() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let join = |_| Member::join(&format!("Seed {seed}"), random.i64(0..4));
        let mut members: Vec<_> = (0..2 + seed % 3).map(join).collect();
        while members.iter().any(|member| member.now < END) {
            random.shuffle(&mut members);
            if let Some(idle) = members.iter_mut().find(|member| member.advance.is_none() && member.now < END) {
                idle.send_and_ask(&mut random);
            } else {
                assert!(members.iter_mut().any(Member::listen), "seed {seed} is stuck");
            }
        }
        for (position, member) in members.iter().enumerate() {
            let peers = members.iter().enumerate().filter(|(other, _)| *other != position);
            let mut due: Vec<_> =
                peers.flat_map(|(_, peer)| &peer.sent).copied().filter(|stamp| *stamp <= END).collect();
            due.sort_unstable();
            assert_eq!(member.received, due, "seed {seed}");
        }
    }
}
