use n3310_firmware::{SquareWave, Tone};
use teensy4_bsp::{
    board::IPG_FREQUENCY,
    hal::{
        flexpwm::{
            Channel, FULL_RELOAD_VALUE_REGISTER, LoadMode, PairOperation, Prescaler, Pwm, SM,
        },
        iomuxc,
    },
    pins::common::P23,
};

/// Pin 23 is this output of the fourth PWM.
const SUBMODULE: SM = SM::SM1;
const CHANNEL: Channel = Channel::A;
const PRESCALERS: [Prescaler; 8] = [
    Prescaler::Prescaler1,
    Prescaler::Prescaler2,
    Prescaler::Prescaler4,
    Prescaler::Prescaler8,
    Prescaler::Prescaler16,
    Prescaler::Prescaler32,
    Prescaler::Prescaler64,
    Prescaler::Prescaler128,
];
/// A short cycle with the pin low, so that the next tone does not wait long for its end.
const REST: SquareWave = SquareWave {
    divider: 1,
    period: 1000,
    high: 0,
};

pub struct Buzzer(Pwm);

impl Buzzer {
    pub fn new(mut pwm: Pwm, mut pin: P23) -> Self {
        pwm.set_pair_operation(SUBMODULE, PairOperation::Independent);
        pwm.set_load_mode(SUBMODULE, LoadMode::reload_full());
        pwm.set_load_frequency(SUBMODULE, 1);
        pwm.set_wait_enable(SUBMODULE, true);
        pwm.set_initial_count(SUBMODULE, i16::MIN);
        pwm.set_turn_on(SUBMODULE, CHANNEL, i16::MIN);
        let mut buzzer = Self(pwm);
        buzzer.set_tone(Tone::SILENCE);
        buzzer.0.set_output_enable(SUBMODULE.mask(), CHANNEL);
        buzzer.0.set_run(SUBMODULE.mask());
        iomuxc::flexpwm::prepare(&mut pin);
        buzzer
    }

    /// Takes effect at the end of the current cycle.
    pub fn set_tone(&mut self, tone: Tone) {
        let pick_divider = |smallest: u32| smallest.next_power_of_two().min(128);
        let wave = SquareWave::new(tone, IPG_FREQUENCY, pick_divider).unwrap_or(REST);
        // The counter is signed, and starts from its lowest value.
        let count = |ticks| i16::MIN.wrapping_add_unsigned(ticks);
        let pwm = &mut self.0;
        pwm.clear_load_ok(SUBMODULE.mask());
        pwm.set_prescaler(SUBMODULE, PRESCALERS[wave.divider.ilog2() as usize]);
        pwm.set_value(
            SUBMODULE,
            FULL_RELOAD_VALUE_REGISTER,
            count(wave.period - 1),
        );
        pwm.set_turn_off(SUBMODULE, CHANNEL, count(wave.high));
        pwm.set_load_ok(SUBMODULE.mask());
    }
}
