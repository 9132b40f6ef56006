// The order of the stack search's steps in vector code. Several are under way at a time, so that each one's nodes come
// from memory while others are worked on.
//
// A file includes this inside its own namespace, after it defines the attribute VECTOR_CODE, and these:
//
//   kWidth, kUnderWay           the states in a step, and the most steps at a time
//   Step                        a group's new states, on their way from `follow` to `sift`
//   Stepper(nodes)              which has:
//     follow(group, step)         pops paths, and takes each to one of its open places
//     prefetch(step)              asks for the step's nodes
//     start(step)                 does for the first step what `sift` does for `next`
//     sift(step, next, newest)    pushes the new paths, notes the hits, gets `next` ready and prefetches `newest`

static_assert(kWidth <= Group::kWidestStep && (kUnderWay + 1) * kWidth <= Group::kOverrun);

// The groups take turns. If they are few, as when one board is solved, each has more than one step under way.
VECTOR_CODE void advance(std::span<Group* const> groups, const Node* nodes) {
  const Stepper stepper(nodes);
  auto turn = groups.begin();
  const auto take_turn = [&]() -> Group& {
    Group& group = **turn;
    if (++turn == groups.end()) turn = groups.begin();
    return group;
  };

  constexpr u32 kSpareStates = 64;  // a small board cannot fill many more lanes than these
  Step steps[kUnderWay];
  Step* const full = steps + std::min<std::size_t>(kUnderWay, groups.size() + kSpareStates / kWidth);
  Step* end = steps;
  do {
    stepper.follow(take_turn(), *end);
    if (end != steps) stepper.prefetch(end[-1]);
  } while (++end != full && (*turn)->goes_on());
  stepper.start(steps[0]);

  bool all_go_on = end == full;
  Step *oldest = steps, *newest = end - 1;
  for (auto under_way = end - steps; under_way > 0;) {
    Step* const next = oldest + 1 == end ? steps : oldest + 1;
    stepper.sift(*oldest, *next, *newest);
    all_go_on = all_go_on && (*turn)->goes_on();
    if (all_go_on) [[likely]]
      stepper.follow(take_turn(), *(newest = oldest));
    else
      --under_way;
    oldest = next;
  }
}
