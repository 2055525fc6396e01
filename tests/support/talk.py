"""Talk, as a device hears it."""


def lines(device):
    shown = []
    for message in list(device.messages):
        if message["type"] == "talk":
            shown = ([] if message["fresh"] else shown) + message["lines"]
    return shown[-50:]


def heard(device):
    return [(line["speaker"]["name"], line["text"]) for line in lines(device)]


def hears(device, *said):
    device.until(lambda: heard(device) == list(said))


def say(device, text, **who):
    def own():
        return max((line["at_ms"] for line in lines(device) if line["mine"]), default=0)

    before, errors = own(), len(device.errors)
    device.send("say", text=text, **who)
    device.until(lambda: own() > before or device.errors[errors:])
    assert device.errors[errors:] == []
