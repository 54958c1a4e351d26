presets:
  - {armor: gambeson, about: "Light padding for the body and arms, which softens blunt blows."}
  - {armor: mail, about: "Rings for the body and upper arms, which wear well."}
  - {armor: brigandine, about: "Small plates on the body, with some room to dodge."}
  - {armor: breastplate, about: "The best guard for the body, and 9 kg to carry."}
  - {armor: limb_plates, about: "Steel on the arms and legs, and 10 kg to carry."}
  - {armor: kettle_hat, about: A light steel hat.}
  - {armor: great_helm, about: "A bucket for the whole head, and as safe as one can be."}
  - {armor: wooden_shield, name: Wooden boards, about: "Makes its shield one that can be split and lost."}
