"""A whole player over the protocol: python examples/client.py http://localhost:8017 CODE Name"""

import json
import secrets
import sys

from websockets.sync.client import connect


def next_command(view, seat):
    phase, turn = view["evening"]["phase"], view["turn"]
    if phase == "betting" and view["seats"][seat]["present"]:
        book, choices = view["betting"]["book"], view["betting"]["choices"][seat]
        has_bet = any(receipt["player"] == seat for receipt in book["receipts"])
        if seat in book["ready"]:
            return None
        if not has_bet and choices["stake_room"][0] >= 5:
            return {"type": "bet", "player": seat, "horse": 0, "stake": 5}
        return {"type": "ready", "player": seat}
    for offer in view["deals"]["choices"][seat]["answer"]:
        return {"type": "answer_offer", "player": seat, "offer": offer, "accept": False}
    if phase == "racing" and seat in turn["rollers"]:
        salt = secrets.token_hex(8)
        return {"type": "throw", "player": seat, "turn": turn["number"], "salt": salt}
    return None


def play(address, code, name):
    with connect("ws" + address.removeprefix("http").rstrip("/") + "/ws") as socket:
        socket.send(json.dumps({"type": "hello", "table": code, "key": secrets.token_urlsafe(16)}))
        view, seats, waiting = {}, [], False
        for message in map(json.loads, socket):
            view.update(message.get("view", {}))
            seats = message["mine"]["seats"] if "mine" in message else seats
            if message["type"] == "refused" and not seats:
                sys.exit(message["code"])
            waiting = waiting and message["type"] not in ("done", "refused")
            if view["evening"]["phase"] == "ended" and seats:
                return view["purse"]["chips"][seats[0]]
            command = next_command(view, seats[0]) if seats else {"type": "sit", "name": name}
            if command and not waiting and not view["evening"]["settings"]["paused"]:
                ask = {"type": "command", "id": secrets.token_hex(8), "command": command}
                socket.send(json.dumps(ask))
                waiting = True
    sys.exit("The connection closed.")


if __name__ == "__main__":
    print(play(*sys.argv[1:]), "chips")
