use crate::orders::Order;
use crate::rig::Rig;
use crate::saves::saved_number;
use crate::workout::workout;

#[test]
fn division_floats_copying_and_zeroing_give_what_they_do_on_a_computer() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Workout, 0);
    rig.wait(200);
    assert_eq!(saved_number(&rig.boot()), Some(workout()));
}
