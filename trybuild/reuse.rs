mod published {
    fom::fom!(dirs = ["$FOM_CASES/../tests/foms/base", "$FOM_CASES/../tests/foms/derived"]);
}

mod adds_members {
    fom::fom!(dirs = ["$FOM_CASES/../tests/foms/base", "$FOM_CASES/reuse/adds"], reuse = [crate::published::base]);
}

mod leaves_a_dependency_out {
    fom::fom!(
        dirs = ["$FOM_CASES/../tests/foms/base", "$FOM_CASES/../tests/foms/derived"],
        reuse = [crate::published::derived],
    );
}

mod does_not_read_it {
    fom::fom!(dirs = ["$FOM_CASES/../tests/foms/base"], reuse = [crate::published::derived]);
}

fn main() {}
