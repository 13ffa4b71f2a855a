import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { cancelEnd, endAfter, record } from "./effects";

/** No file is fetched, so every sound is this long. */
const SOUND_SECONDS = 1;

const hasFile = (sound: Node) => sound.get<string>("SoundId") !== "";

function start(sound: Node): void {
	if (!hasFile(sound)) return;
	record("sound", sound);
	endAfter(sound, SOUND_SECONDS / sound.get<number>("PlaybackSpeed"), () => {
		sound.set("Playing", false);
		sound.fire("Ended", sound.get("SoundId"));
	});
}

function setPlaying(playing: boolean, event: string) {
	return (sound: Node) => {
		if (event === "Played" && sound.get<boolean>("Playing")) start(sound);
		sound.set("Playing", playing);
		sound.fire(event, sound.get("SoundId"));
	};
}

defineClass("Sound", {
	events: ["Played", "Resumed", "Paused", "Stopped", "Ended", "Loaded", "DidLoop"],
	defaults: { Playing: false, TimePosition: 0 },
	derived: {
		IsPlaying: { get: (sound) => sound.get("Playing"), from: ["Playing"] },
		IsLoaded: { get: hasFile, from: ["SoundId"] },
		TimeLength: { get: (sound) => (hasFile(sound) ? SOUND_SECONDS : 0), from: ["SoundId"] },
	},
	beforeWrite: { Volume: (_, volume: number) => math.clamp(volume, 0, 10) },
	onChange: { Playing: (sound, playing: boolean) => (playing ? start(sound) : cancelEnd(sound)) },
	methods: {
		Play: setPlaying(true, "Played"),
		Resume: setPlaying(true, "Resumed"),
		Pause: setPlaying(false, "Paused"),
		Stop: setPlaying(false, "Stopped"),
	},
});

defineClass("SoundService", { clientMethods: { PlayLocalSound: (_, sound: Sound) => record("sound", nodeOf(sound)) } });

defineClass("ContentProvider", { methods: { PreloadAsync: ({ context }) => context.sleep(0) } });
