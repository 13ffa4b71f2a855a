import { playerState } from "client/State/player";
import { GOLD, WHITE } from "shared/CaseBuilder/palette";
import type { CueId } from "shared/Config/Assets";
import type { CaseBody } from "shared/Config/Devices";
import type { Point } from "shared/Rules/strokes";
import { playCue } from "../AudioController";
import type { Effect } from "../Steps";
import { unseenPart } from "../unseenPart";

export type BenchEffect = Effect | "pick" | "undo" | "praise" | "turn" | "powerOn" | "allDone";

interface Puff {
	readonly texture: string;
	readonly count: number;
	/** In studs, and studs a second. */
	readonly size: number;
	readonly speed: number;
	readonly fall?: number;
	/** Without one, it takes the colour in hand. */
	readonly color?: Color3;
}

interface Answer {
	readonly cue: CueId;
	readonly puff?: Puff;
	readonly haptic?: "UIHover" | "UIClick" | "UINotification";
	/** For what goes on through a drag: how often it may sound. */
	readonly everySec?: number;
}

const SMOKE = "rbxasset://textures/particles/smoke_main.dds";
const SPARKLE = "rbxasset://textures/particles/sparkles_main.dds";
const GLOW = "rbxasset://textures/particles/forcefield_glow_main.dds";
const FLAKE = "rbxasset://textures/particles/SquareParticle.png";

const TWINKLE: Puff = { texture: SPARKLE, count: 6, size: 0.25, speed: 2, color: WHITE };
const BURST: Puff = { texture: SPARKLE, count: 24, size: 0.3, speed: 6, fall: 4, color: GOLD };
const GOLD_TRAIL: Puff = { texture: SPARKLE, count: 2, size: 0.2, speed: 0.3, color: GOLD };

function rubbing(cue: CueId, puff: Puff): Answer {
	return { cue, puff, haptic: "UIHover", everySec: 0.12 };
}

const ANSWERS: Readonly<Record<BenchEffect, Answer>> = {
	spray: rubbing("spray", { texture: SMOKE, count: 3, size: 0.45, speed: 0.7 }),
	buff: rubbing("buff", { texture: SMOKE, count: 4, size: 0.16, speed: 1.6, fall: 4, color: WHITE }),
	gloss: rubbing("gloss", { ...TWINKLE, count: 1, speed: 0.3 }),
	roll: rubbing("roll", { texture: FLAKE, count: 2, size: 0.05, speed: 0.8, fall: 3 }),
	wipe: rubbing("wipe", { texture: GLOW, count: 2, size: 0.2, speed: 0.6, fall: -1, color: WHITE }),
	glitter: {
		cue: "glitter",
		haptic: "UIClick",
		puff: { texture: FLAKE, count: 12, size: 0.05, speed: 1.6, fall: 7, color: GOLD },
	},
	shine: { cue: "sparkle", haptic: "UIClick", puff: { ...TWINKLE, count: 10, speed: 3.5 } },
	sparkle: { cue: "sparkle", haptic: "UIClick", puff: TWINKLE },
	stamp: { cue: "sticker", haptic: "UIClick", puff: { texture: GLOW, count: 1, size: 1.2, speed: 0, color: WHITE } },
	peel: { cue: "peel", haptic: "UIClick", puff: { ...TWINKLE, texture: SMOKE } },
	nudge: { cue: "denied" },
	full: { cue: "denied" },
	pick: { cue: "pick", haptic: "UIClick" },
	undo: { cue: "undo", haptic: "UIClick" },
	turn: { cue: "turn" },
	praise: { cue: "praise", haptic: "UINotification", puff: BURST },
	powerOn: { cue: "powerOn", haptic: "UIClick" },
	allDone: { cue: "allDone", haptic: "UINotification", puff: { ...BURST, count: 40 } },
};

const CENTRE: Point = { u: 0.5, v: 0.5 };
/** Clear of the thickest case. */
const HOVER_STUDS = 0.4;

function newEmitter({ texture, size, speed, fall = 0 }: Puff): ParticleEmitter {
	const emitter = new Instance("ParticleEmitter");
	emitter.Enabled = false;
	emitter.Texture = texture;
	emitter.Size = new NumberSequence(size);
	emitter.Transparency = new NumberSequence(0.2, 1);
	emitter.Lifetime = new NumberRange(0.3, 0.6);
	emitter.Speed = new NumberRange(speed / 2, speed);
	emitter.SpreadAngle = new Vector2(180, 180);
	emitter.Rotation = new NumberRange(0, 360);
	emitter.Acceleration = new Vector3(0, -fall, 0);
	emitter.LightEmission = texture === SMOKE ? 0 : 0.6;
	return emitter;
}

/** Answers an action in the same frame, with a sound, particles at the tool and a pulse in the hand. */
export class Effects {
	private readonly nozzle = new Instance("Attachment");
	private readonly emitters = new Map<Puff, ParticleEmitter>();
	private readonly haptics = new Map<string, HapticEffect>();
	private readonly quietUntil = new Map<BenchEffect, number>();

	constructor(
		private readonly folder: Folder,
		rest: CFrame,
	) {
		this.nozzle.Parent = unseenPart(folder, "Effects", rest);
	}

	play(effect: BenchEffect, body: CaseBody, color: Color3, { u, v } = CENTRE): void {
		const { cue, puff, haptic, everySec } = ANSWERS[effect];
		if (os.clock() < (this.quietUntil.get(effect) ?? 0)) return;
		if (everySec !== undefined) this.quietUntil.set(effect, os.clock() + everySec);
		const { settings, passes } = playerState();
		playCue(cue);
		if (haptic !== undefined && settings.haptics) this.pulse(haptic);
		if (!puff) return;
		this.nozzle.CFrame = new CFrame((0.5 - u) * body.width, (0.5 - v) * body.height, -HOVER_STUDS);
		this.emit(puff, color, settings.graphics === "low" ? 0.4 : 1);
		if (passes.goldenTools) this.emit(GOLD_TRAIL, color, 1);
	}

	private emit(puff: Puff, color: Color3, share: number): void {
		const emitter = this.emitters.get(puff) ?? newEmitter(puff);
		this.emitters.set(puff, emitter);
		emitter.Parent = this.nozzle;
		emitter.Color = new ColorSequence(puff.color ?? color);
		emitter.Emit(math.ceil(puff.count * share));
	}

	private pulse(kind: NonNullable<Answer["haptic"]>): void {
		const haptic = this.haptics.get(kind) ?? new Instance("HapticEffect");
		this.haptics.set(kind, haptic);
		haptic.Type = Enum.HapticEffectType[kind];
		haptic.Parent = this.folder;
		haptic.Play();
	}
}
