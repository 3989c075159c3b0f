"""Steal a pot, be shunned by someone who only heard of it, and ask why."""

from pathlib import Path

from limbic import Limbic, Step

LANE = Path(__file__).parent / "../../examples/game/lane"


def retell(steps: list[Step]) -> None:
    for step in steps:
        if step.get("way") == "heard":
            print(f"Because {step['who']} told him.")
        elif step.get("way") == "saw" and "rule" in step:
            print(f"Because {step['agent']} saw {step['who']} {step['rule'].lower()}.")
        retell(step.get("steps", []))


with Limbic(LANE) as lane:
    lane.control("Pip")
    lane.run(1)
    lane.do_rule("Pip", "Steal")
    for telling in lane.run(30, kinds=["tell"])["journal"]:
        print(f"{telling['agent']} tells {telling['to']} of {telling['text']}.")

    lane.do({"go_to": "Bakery"}, agent="Pip")
    line = lane.run(30, kinds=["say"])["journal"][-1]
    print(f"{line['agent']}: {line['text']}")
    retell(lane.why("Hal", about="Pip")["sections"])
