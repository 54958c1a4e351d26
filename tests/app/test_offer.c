// When the game offers the crowd solver.
#include "app/watch/offer.h"
#include "base/memory.h"
#include "tests/support/check.h"

static const Workload SLOW = {SOLVER_ODE, 0.05, true}, BRISK = {SOLVER_ODE, 0.005, false};

static OfferState after(Offer *offer, Workload load, int seconds) {
    for (int frame = 0; frame < 8 * seconds; frame++)
        offer_observe(offer, load, 0.125f);
    return offer->state;
}

static void it_is_made_once_when_the_battle_stays_slow(void **state) {
    (void)state;
    Offer offer = {0};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(after(&offer, SLOW, 1), OFFER_UNMADE);
        assert_int_equal(after(&offer, BRISK, 1), OFFER_UNMADE);
    }
    assert_int_equal(after(&offer, SLOW, 3), OFFER_OPEN);
    // It stays while the player pauses to read it.
    assert_int_equal(after(&offer, BRISK, 10), OFFER_OPEN);
    assert_int_equal(after(&offer, SLOW, 10), OFFER_OVER);
    assert_int_equal(after(&offer, SLOW, 5), OFFER_OVER);
}

static void it_is_not_made_where_it_would_not_help(void **state) {
    (void)state;
    const Workload loads[] = {{SOLVER_CROWD, 0.05, true},
                              {SOLVER_ODE, 0.01, true},   // fast-forwarded
                              {SOLVER_ODE, 0.05, false}}; // in slow motion
    for (int i = 0; i < COUNT_OF(loads); i++)
        assert_int_equal(after(&(Offer){0}, loads[i], 5), OFFER_UNMADE);
    assert_int_equal(after(&(Offer){.state = OFFER_OPEN}, loads[0], 1), OFFER_OVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_made_once_when_the_battle_stays_slow),
        cmocka_unit_test(it_is_not_made_where_it_would_not_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
