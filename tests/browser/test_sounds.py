import pytest

from tests.server import eventually

AMBIENCE = {"wind", "steps", "door", "howl", "crickets", "bell"}
DECOYS_AND_TRAILS = {"twig", "cat", "frog", "rustle", "creak", "wolf_trail", "owl_trail"}
CUES = {"yawn", "chime", "gavel", "fanfare"}

LOAD = """Promise.all(
  ["common/audio", "common/speech", "common/awake", "werewolf/sounds/index"].map((name) => import(`/static/${name}.js`))
).then((modules) => void (window.sound = Object.assign({}, ...modules)))"""

# Channel 0 is the sound, channel 1 what a phone's speaker leaves of it.
MEASURE = """async ([name, rate]) => {
  const start = 0.1;
  const probe = new OfflineAudioContext(1, 1, rate);
  const seconds = sound.SOUNDS[name](probe, probe.destination, 0);
  const context = new OfflineAudioContext(2, Math.ceil((start + seconds + 0.3) * rate), rate);
  const input = new GainNode(context), channels = new ChannelMergerNode(context, {numberOfInputs: 2});
  input.connect(channels, 0, 0).connect(context.destination);
  input.connect(new BiquadFilterNode(context, {type: "highpass", frequency: 300, Q: -3})).connect(channels, 0, 1);
  sound.SOUNDS[name](context, input, start);
  const rendered = await context.startRendering();
  const cut = (channel, from, to) =>
    rendered.getChannelData(channel).subarray(Math.round((start + from) * rate), Math.round((start + to) * rate));
  const peak = (from, to) => cut(0, from, to).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  let power = 0;
  for (let at = 0; at < seconds; at += 0.02) {
    power = Math.max(power, cut(1, at, at + 0.2).reduce((sum, sample) => sum + sample ** 2, 0) / (0.2 * rate));
  }
  return {
    seconds,
    decibels: 10 * Math.log10(power),
    peak: peak(0, seconds),
    before: peak(-start, 0.0002),
    last_third: peak(seconds * 2 / 3, seconds),
    after: peak(seconds - 0.002, seconds + 0.3),
  };
}"""

# Records the highest sample that reaches the loudspeaker.
MICROPHONE = """{
  const connect = AudioNode.prototype.connect;
  window.heard = 0;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const meter = connect.call(this, new AnalyserNode(this.context, {fftSize: 8192}));
      const samples = new Float32Array(meter.fftSize);
      setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        heard = Math.max(heard, ...samples.map(Math.abs));
      }, 30);
    }
    return connect.call(this, target, ...rest);
  };
}"""

NO_STORAGE_OR_SPEECH = """
Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError"); }});
delete window.speechSynthesis;
delete window.SpeechSynthesisUtterance;"""

WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => locks[locks.push({released: false}) - 1];"""


def untouched(page, expression):
    """Like `page.evaluate`, which the browser would count as a tap."""
    devtools = page.context.new_cdp_session(page)
    reply = devtools.send("Runtime.evaluate", {"expression": expression, "awaitPromise": True, "returnByValue": True})
    assert "exceptionDetails" not in reply
    return reply["result"].get("value")


def open_phone(phones, setup="", url="/"):
    page = phones.new(is_listened_to=True)
    page.add_init_script(setup)
    page.goto(url)
    untouched(page, LOAD)
    return page


def until(page, expression):
    eventually(lambda: page.evaluate(expression))


def tap(page):
    page.touchscreen.tap(2, 2)
    until(page, "sound.isAwake()")


def heard_within(page, seconds):
    page.evaluate("heard = 0")
    end = page.evaluate("sound.output().context.currentTime") + seconds
    until(page, f"sound.output().context.currentTime > {end}")
    return page.evaluate("heard")


@pytest.mark.parametrize("rate", [44100, 48000])
def test_every_sound_carries_on_a_phone_without_clipping_and_ends_when_it_says(phones, rate):
    page = open_phone(phones)
    names = page.evaluate("Object.keys(sound.SOUNDS)")
    assert set(names) == AMBIENCE | DECOYS_AND_TRAILS | CUES
    for name in names:
        measured = page.evaluate(MEASURE, [name, rate])
        assert measured["seconds"] <= (2 if name in DECOYS_AND_TRAILS else 6), name
        # A trail that was louder or softer than its decoys would stand out for the wrong reason.
        assert (-18.5 if name in DECOYS_AND_TRAILS else -22) < measured["decibels"] < -16, name
        assert measured["peak"] < 0.95, name
        assert measured["before"] < 0.002, name
        assert measured["last_third"] > 0.002, name
        assert measured["after"] < 0.002, name


def test_sound_waits_for_a_tap_and_a_pile_of_sounds_does_not_clip(phones):
    page = open_phone(phones, MICROPHONE)
    assert untouched(page, "sound.play('bell')(), [sound.isAwake(), sound.output()]") == [False, None]
    untouched(page, "sound.play('bell'), sound.onAudioChange(() => (window.announced = sound.isAwake())), 0")
    tap(page)
    until(page, "window.announced")
    assert heard_within(page, 0.4) == 0
    page.evaluate("for (const name of ['chime', 'fanfare', 'owl_trail', 'cat']) sound.play(name, {volume: 2})")
    assert 0.5 < heard_within(page, 1) < 1


def test_a_stopped_or_interrupted_sound_does_not_come_later(phones):
    page = open_phone(phones, MICROPHONE)
    tap(page)
    page.evaluate("sound.play('chime', {delay: 0.3})(), sound.play('no such sound'), 0")
    assert heard_within(page, 0.7) == 0
    page.evaluate("sound.play('chime', {delay: 0.6}), sound.output().context.suspend()")
    until(page, "sound.output() === null")
    tap(page)
    assert heard_within(page, 1) == 0


def test_mute_silences_sounds_and_speech_and_is_remembered(phones):
    page = open_phone(phones, MICROPHONE)
    tap(page)
    page.evaluate("sound.play('bell'), sound.speak('Es wird Nacht.'), speechSynthesis.speaking = true")
    until(page, "heard > 0.1")
    page.evaluate("sound.setMuted(true)")
    heard_within(page, 0.5)
    page.evaluate("sound.play('chime'), sound.speak('Es wird Tag.')")
    assert heard_within(page, 0.5) < 0.001
    assert page.evaluate("speechSynthesis.log") == ["Anna: Es wird Nacht.", "cancel"]

    page.reload()
    untouched(page, LOAD)
    tap(page)
    assert page.evaluate("sound.isMuted()")
    page.evaluate("sound.setMuted(false), sound.play('chime'), 0")
    until(page, "heard > 0.1")


def test_a_browser_without_storage_or_speech_still_works(phones):
    page = open_phone(phones, NO_STORAGE_OR_SPEECH)
    tap(page)
    assert page.evaluate("sound.speak('Hallo'), sound.hush(), sound.setMuted(true), sound.isMuted()")


def test_on_plain_http_a_tap_starts_the_video_that_keeps_the_screen_on(phones):
    page = open_phone(phones)
    assert untouched(page, "sound.keepAwake(), [isSecureContext, document.querySelector('video')]") == [False, None]
    tap(page)
    page.evaluate("sound.keepAwake(), window.video = document.querySelector('video'), 0")
    page.evaluate("video.addEventListener('seeked', () => (window.rewound = true))")
    until(page, "window.rewound && !video.paused")
    assert page.locator("video[aria-hidden=true][tabindex='-1'][playsinline]").count() == 1
    assert page.evaluate("[video.muted, video.loop, getComputedStyle(video).opacity]") == [False, False, "0"]
    assert page.evaluate("video.videoWidth > 0 && video.webkitAudioDecodedByteCount > 0 && video.duration < 5")

    page.evaluate("video.pause()")
    tap(page)
    until(page, "!video.paused")


def test_a_wake_lock_is_taken_again_and_the_video_steps_in_when_it_is_refused(phones, server):
    page = open_phone(phones, WAKE_LOCK, f"http://localhost:{server.port}/")
    page.evaluate("sound.keepAwake()")
    tap(page)
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].released = true, document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks.length") == 2
    assert page.locator("video").count() == 0

    page.evaluate("locks[1].released = true, navigator.wakeLock.request = () => Promise.reject(new Error()), 0")
    tap(page)
    until(page, "document.querySelector('video')?.currentTime > 0")


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_the_video_is_served_in_ranges_as_safari_demands(phones, kind):
    answer = open_phone(phones).evaluate(
        """(url) => fetch(url, {headers: {Range: "bytes=0-1"}})
          .then(({status, headers}) => [status, headers.get("Content-Type")])""",
        f"/static/common/awake.{kind}",
    )
    assert answer == [206, f"video/{kind}"]
