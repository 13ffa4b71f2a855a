import { ReplicatedStorage } from "@rbxts/services";
import { DEVICE_NAMES, type DeviceName, host, type World } from "test/engine";
import type { Moment, Moments, Stage } from "test/support/moments";
import { putSave, waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";

const LOCALES = { en: "en-us", id: "id-id" };
const TEXT_SIZES = { medium: "Medium", large: "Large", larger: "Larger", largest: "Largest" } as const;
/** For the character to spawn, the town to stream in and the loading screen to lift. */
const ARRIVAL_SECONDS = 3;
/** The check plays each moment 14 times, and looks only at screens that have come to rest. */
const CHECK_FRAME_RATE = 20;

type Language = keyof typeof LOCALES;

interface Arguments {
	/** Part of the name of a moment, or of its file. Empty for all. */
	readonly filter: string;
	readonly check: boolean;
	readonly device: DeviceName | "usual";
	readonly language: Language | "usual";
	readonly text: keyof typeof TEXT_SIZES;
	readonly shard: number;
	readonly shards: number;
}

interface Take {
	readonly name: string;
	readonly moment: Moment;
	readonly device: DeviceName;
	readonly language: Language;
	readonly textSize: Enum.PreferredTextSize["Name"];
}

function allMoments(): Array<{ file: string; name: string; moment: Moment }> {
	const found = new Array<{ file: string; name: string; moment: Moment }>();
	for (const file of ReplicatedStorage.WaitForChild("Tests").WaitForChild("shots").GetChildren()) {
		const { moments } = host.require(file) as { moments: Moments };
		for (const [name, moment] of pairs(moments)) found.push({ file: file.Name, name, moment });
	}
	return found.sort((a, b) => a.name < b.name);
}

function takesFor({ filter, check, device, language, text }: Arguments): Take[] {
	const takes = new Array<Take>();
	for (const { file, name, moment } of allMoments()) {
		if (`${file} ${name}`.lower().find(filter.lower(), 1, true)[0] === undefined) continue;
		if (check && moment.isScenery) continue;
		const usualDevices = check ? DEVICE_NAMES : (moment.devices ?? ["android" as const]);
		const usualLanguages: Language[] = check ? ["en", "id"] : ["en"];
		for (const each of device === "usual" ? usualDevices : [device]) {
			for (const tongue of language === "usual" ? usualLanguages : [language]) {
				takes.push({ name, moment, device: each, language: tongue, textSize: TEXT_SIZES[text] });
			}
		}
	}
	return takes;
}

function stageFor(world: World, take: Take, onFlaw?: (flaw: string) => void): Stage {
	const { device, language, textSize } = take;
	const frameRate = onFlaw && CHECK_FRAME_RATE;
	const server = world.startServer({ frameRate });
	const knock: Stage["knock"] = (save = {}, options = {}) => {
		const name = options.name ?? (server.context.links.isEmpty() ? "Ana" : world.unusedName());
		putSave(world, name, save);
		return server.join({ device, locale: LOCALES[language], textSize, frameRate, ...options, name });
	};
	return {
		world,
		server,
		knock,
		join: (save, options) => {
			const client = knock(save, options);
			waitForSession(client);
			world.wait(ARRIVAL_SECONDS);
			return client;
		},
		snap: (client, part, options) => {
			const title = part === undefined ? take.name : `${take.name}-${part}`;
			const show = options?.show ?? (take.moment.isScenery ? "world" : "all");
			const file = `${title}.${device}${language === "en" ? "" : `.${language}`}`;
			if (onFlaw === undefined) return client.picture(file, { ...options, show });
			if (show === "world") return;
			for (const flaw of client.flaws()) onFlaw(`${file}\t${flaw}`);
			client.picture(file, { show: "layout" });
		},
	};
}

/** Plays each moment and leaves its pictures for the renderer. Prints a line for each problem: where, a tab, and what. */
export function run(args: Arguments): number {
	const takes = takesFor(args);
	if (takes.isEmpty()) {
		const names = allMoments().map(({ name }) => name);
		print(`No moment is called "${args.filter}". There are: ${names.join()}.`);
		return 1;
	}
	takes.forEach((take, index) => {
		if (index % args.shards !== args.shard) return;
		const onFlaw = args.check ? (flaw: string) => print(flaw.gsub("\n", " ")[0]) : undefined;
		const [ok, problem] = pcall(() => scenario((world) => take.moment.play(stageFor(world, take, onFlaw))));
		if (!ok) print(`${take.name}.${take.device}.${take.language}\t${tostring(problem).gsub("\n", "\r")[0]}`);
	});
	return 0;
}
