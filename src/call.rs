//! The answer to a method call, now or later.

use std::fmt::{self, Display};
use std::pin::Pin;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// Why a method call or a checked write failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CallError {
    /// The owner refused or failed, and says why.
    Failed(String),
    /// The object is a bare base, so nothing implements the member of this name.
    Unimplemented(&'static str),
    /// The owner dropped its [`Promise`] without an answer.
    Abandoned,
    /// The answer has already been taken from the [`Reply`].
    Taken,
}

impl CallError {
    /// A failure with that message, or with that error's.
    pub fn failed(why: impl Display) -> Self {
        Self::Failed(why.to_string())
    }
}

impl From<&str> for CallError {
    fn from(why: &str) -> Self {
        Self::failed(why)
    }
}

impl From<String> for CallError {
    fn from(why: String) -> Self {
        Self::Failed(why)
    }
}

impl Display for CallError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(why) => f.write_str(why),
            Self::Unimplemented(member) => write!(f, "nothing implements `{member}`"),
            Self::Abandoned => f.write_str("the owner dropped the promise without an answer"),
            Self::Taken => f.write_str("the answer has already been taken"),
        }
    }
}

impl std::error::Error for CallError {}

/// The caller's side of a method call.
///
/// Await it under any executor, or use [`try_take`](Self::try_take) or [`wait`](Self::wait) without one.
#[derive(Debug)]
#[must_use = "the call may have failed"]
pub struct Reply<T>(Answer<T>);

#[derive(Debug)]
enum Answer<T> {
    Ready(Result<T, CallError>),
    Promised(Arc<Channel<T>>),
    Taken,
}

#[derive(Debug)]
struct Channel<T> {
    mailbox: Mutex<Mailbox<T>>,
    answered: Condvar,
}

#[derive(Debug)]
struct Mailbox<T> {
    answer: Option<Result<T, CallError>>,
    waker: Option<Waker>,
}

impl<T> Channel<T> {
    /// No step under the lock can leave the mailbox half-changed, so poison means nothing.
    fn lock(&self) -> MutexGuard<'_, Mailbox<T>> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Reply<T> {
    /// A reply that is already answered.
    pub fn ready(answer: Result<T, CallError>) -> Self {
        Self(Answer::Ready(answer))
    }

    /// A reply, and the promise that will answer it.
    pub fn deferred() -> (Promise<T>, Self) {
        let mailbox = Mutex::new(Mailbox { answer: None, waker: None });
        let channel = Arc::new(Channel { mailbox, answered: Condvar::new() });
        (Promise(Some(Arc::clone(&channel))), Self(Answer::Promised(channel)))
    }

    /// Whether the answer is there to take.
    pub fn is_ready(&self) -> bool {
        match &self.0 {
            Answer::Ready(_) => true,
            Answer::Promised(channel) => channel.lock().answer.is_some(),
            Answer::Taken => false,
        }
    }

    /// Takes the answer, if it is there.
    pub fn try_take(&mut self) -> Option<Result<T, CallError>> {
        self.is_ready().then(|| self.take())
    }

    /// Blocks until the answer is there. A deferred one must then come from another thread.
    ///
    /// # Errors
    /// If the call failed.
    pub fn wait(mut self) -> Result<T, CallError> {
        if let Answer::Promised(channel) = &self.0 {
            drop(channel.answered.wait_while(channel.lock(), |mailbox| mailbox.answer.is_none()));
        }
        self.take()
    }

    /// Blocks until the answer is there and takes it, or gives up after `timeout`.
    pub fn wait_timeout(&mut self, timeout: Duration) -> Option<Result<T, CallError>> {
        if let Answer::Promised(channel) = &self.0 {
            drop(channel.answered.wait_timeout_while(channel.lock(), timeout, |mailbox| mailbox.answer.is_none()));
        }
        self.try_take()
    }

    fn take(&mut self) -> Result<T, CallError> {
        match std::mem::replace(&mut self.0, Answer::Taken) {
            Answer::Ready(answer) => answer,
            Answer::Promised(channel) => channel.lock().answer.take().unwrap_or(Err(CallError::Taken)),
            Answer::Taken => Err(CallError::Taken),
        }
    }
}

impl<T> Unpin for Reply<T> {}

impl<T> Future for Reply<T> {
    type Output = Result<T, CallError>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        if let Answer::Promised(channel) = &self.0 {
            let mut mailbox = channel.lock();
            if mailbox.answer.is_none() {
                mailbox.waker = Some(context.waker().clone());
                return Poll::Pending;
            }
        }
        Poll::Ready(self.take())
    }
}

/// The owner's side of a deferred method call. It can move to another thread.
///
/// Dropped without an answer, it gives the caller [`CallError::Abandoned`].
#[derive(Debug)]
#[must_use = "dropping a promise fails the call"]
pub struct Promise<T>(Option<Arc<Channel<T>>>);

impl<T> Promise<T> {
    /// Answers the call.
    pub fn answer(mut self, answer: Result<T, CallError>) {
        self.deliver(answer);
    }

    fn deliver(&mut self, answer: Result<T, CallError>) {
        let Some(channel) = self.0.take() else { return };
        let mut mailbox = channel.lock();
        mailbox.answer = Some(answer);
        let waker = mailbox.waker.take();
        drop(mailbox);
        channel.answered.notify_one();
        if let Some(waker) = waker {
            waker.wake();
        }
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.deliver(Err(CallError::Abandoned));
    }
}
