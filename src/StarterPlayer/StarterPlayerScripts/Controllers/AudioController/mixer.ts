import { effect } from "@rbxts/charm";
import { createSpring } from "@rbxts/ripple";
import { selectPlayer } from "client/State/player";
import { type Screen, screen } from "client/State/screens";
import { Mix, MUSIC, SOUND_GROUPS } from "shared/Config/Assets";
import type { Controller } from "../Controller";
import { groupOf } from "./groups";

const DUCK_DB: Readonly<Partial<Record<Screen, number>>> = {
	bench: Mix.benchDuckDb,
	levelUp: Mix.levelUpDuckDb,
	// Silent until the save says how loud this player wants it.
	loading: math.huge,
};

const settings = selectPlayer("settings");

function playMusic(): void {
	const music = new Instance("Sound");
	music.Name = "Track";
	music.Volume = Mix.musicVolume;
	music.SoundGroup = groupOf("Music");
	music.Parent = music.SoundGroup;
	let played = 0;
	const playNext = (): void => {
		music.SoundId = MUSIC[played++ % MUSIC.size()];
		music.Play();
	};
	music.Ended.Connect(playNext);
	playNext();
}

export const AudioController: Controller = {
	start: () => {
		groupOf("Music").Volume = 0;
		const musicVolume = createSpring(0, { tension: 60, friction: 16, start: true });
		musicVolume.onChange((volume) => (groupOf("Music").Volume = math.max(0, volume)));
		effect(() => musicVolume.setGoal(settings().music * 10 ** (-(DUCK_DB[screen()] ?? 0) / 20)));
		effect(() => {
			for (const group of SOUND_GROUPS) if (group !== "Music") groupOf(group).Volume = settings().effects;
		});
		playMusic();
	},
};
