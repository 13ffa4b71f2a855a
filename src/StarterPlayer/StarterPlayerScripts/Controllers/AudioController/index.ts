import { Workspace } from "@rbxts/services";
import { type Cue, type CueId, Cues, Mix } from "shared/Config/Assets";
import { groupOf } from "./groups";

const random = new Random();
/** Each cue's sounds, the one that started longest ago first. */
const copies = new Map<CueId, Sound[]>();
const emitters = new Map<Sound, Attachment>();

function newSound(cue: Cue, asset: string): Sound {
	const sound = new Instance("Sound");
	sound.Name = cue.id;
	sound.SoundId = asset;
	sound.SoundGroup = groupOf(cue.group);
	sound.Volume = cue.volume;
	sound.RollOffMode = Enum.RollOffMode.Linear;
	sound.RollOffMaxDistance = Mix.worldRange;
	if (cue.seconds !== undefined) {
		sound.PlaybackRegionsEnabled = true;
		sound.PlaybackRegion = new NumberRange(0, cue.seconds * cue.pitch);
	}
	return sound;
}

function emitterAt(sound: Sound, position: Vector3): Attachment {
	const emitter = emitters.get(sound) ?? new Instance("Attachment");
	emitters.set(sound, emitter);
	emitter.CFrame = new CFrame(position);
	emitter.Parent = Workspace.Terrain;
	return emitter;
}

/** Plays at once and never waits for a sound to load. With a position, it fades with distance. */
export function playCue(id: CueId, position?: Vector3): void {
	const cue = Cues.byId[id];
	if (cue.asset === undefined) return;
	const sounds = copies.get(id) ?? [];
	copies.set(id, sounds);
	const sound = sounds.size() < Mix.copiesOfCue ? newSound(cue, cue.asset) : sounds.shift()!;
	sounds.push(sound);
	sound.Parent = position ? emitterAt(sound, position) : groupOf(cue.group);
	sound.PlaybackSpeed = cue.pitch * (1 + random.NextNumber(-Mix.pitchVariation, Mix.pitchVariation));
	sound.Play();
}

export { AudioController } from "./mixer";
