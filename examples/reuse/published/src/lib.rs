//! The FOM that everybody shares. It is rebuilt only when its own XML changes.

fom::fom!(dirs = ["../../foms/fleet", "../../foms/port"]);
