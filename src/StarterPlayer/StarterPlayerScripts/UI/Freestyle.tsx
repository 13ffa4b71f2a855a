import React, { useState } from "@rbxts/react";
import { tr } from "client/State/language";
import { bench, selectPlayer } from "client/State/player";
import { toastRefusal } from "client/State/toasts";
import { type DeviceId, Devices } from "shared/Config/Devices";
import { type StepId, Steps } from "shared/Config/Steps";
import { commonText } from "shared/Locale/common";
import { deviceNames } from "shared/Locale/materials";
import { stepNames } from "shared/Locale/names";
import { orderText } from "shared/Locale/screens";
import { blankCase } from "shared/Rules/craft";
import { ownsStep } from "shared/Rules/materials";
import type { CaseRecipe } from "shared/Types";
import { closeMenu, discardFreestyle, pickUpCase, startFreestyle } from "./actions";
import { useAtom } from "./hooks";
import { stepIcons } from "./icons";
import { Box, Button, CasePicture, Dialog, Label, List, pin, px, Tick, Tile, wide } from "./kit";
import { Icons, Palette, tint } from "./theme";

const EXTRA_STEPS = Steps.ids.filter((step) => Steps.byId[step].extra !== undefined);
const [playerLevel, builtItems] = [selectPlayer("level"), selectPlayer("tycoon")];

function Picker(): React.Element {
	const level = useAtom(playerLevel);
	const tycoon = useAtom(builtItems);
	const [device, setDevice] = useState<DeviceId>(Devices.ids[0]);
	const [extras, setExtras] = useState<readonly StepId[]>(EXTRA_STEPS.filter((step) => ownsStep({ tycoon }, step)));
	const toggle = (step: StepId): void =>
		setExtras(extras.includes(step) ? extras.filter((other) => other !== step) : [...extras, step]);
	return (
		<Dialog name="Freestyle" size={px(560, 264)} onClose={closeMenu}>
			<Label
				text={tr(orderText.freestyle)}
				textSize="title"
				align="Left"
				size={px(170, 34)}
				position={px(6, 0)}
			/>
			<Label
				text={tr(orderText.freestyleAbout)}
				color={Palette.softInk}
				size={px(310, 38)}
				position={px(176, 0)}
			/>
			<Box size={wide(84)} position={px(0, 46)}>
				<List direction="row" />
				{Devices.all.map(({ id, unlockLevel }, order) => {
					const isLocked = level < unlockLevel;
					return (
						<Tile
							key={id}
							name={`Device.${id}`}
							order={order}
							size={px(100, 84)}
							emoji={isLocked ? Icons.lock : ""}
							caption={isLocked ? tr(commonText.level, { level: unlockLevel }) : tr(deviceNames[id])}
							color={id === device ? Palette.blue : Palette.white}
							isDim={isLocked}
							onPress={() => (isLocked ? toastRefusal("levelTooLow") : setDevice(id))}
						>
							{!isLocked && (
								<CasePicture
									recipe={{ ...blankCase(id), baseColor: "bubblegumPink" }}
									size={px(70, 48)}
									{...pin("top", 0, 6)}
								/>
							)}
							{id === device && <Tick />}
						</Tile>
					);
				})}
			</Box>
			<Box size={wide(44)} position={px(0, 139)}>
				<List direction="row" />
				{EXTRA_STEPS.map((step, order) => {
					const isLocked = !ownsStep({ tycoon }, step);
					return (
						<Button
							key={step}
							name={`Extra.${step}`}
							order={order}
							size={px(150, 44)}
							icon={isLocked ? Icons.lock : stepIcons[step]}
							text={tr(stepNames[step])}
							color={extras.includes(step) ? Palette.blue : Palette.white}
							isDim={isLocked}
							onPress={() => (isLocked ? toastRefusal("needsShelf") : toggle(step))}
						>
							{extras.includes(step) && <Tick />}
						</Button>
					);
				})}
			</Box>
			<Button
				name="StartFreestyle"
				text={tr(orderText.start)}
				textSize="title"
				size={px(240, 48)}
				{...pin("bottom")}
				isDefault
				onPress={() => startFreestyle(device, extras)}
			/>
		</Dialog>
	);
}

function Unfinished({ recipe }: { readonly recipe: CaseRecipe }): React.Element {
	return (
		<Dialog name="Unfinished" size={px(430, 220)} onClose={closeMenu}>
			<Box size={new UDim2(0, 132, 1, 0)} color={tint(Palette.blue, 0.6)} radius={12} padding={12}>
				<CasePicture recipe={recipe} />
			</Box>
			<Label text={tr(orderText.unfinished)} textSize="title" size={px(210, 72)} position={px(148, 0)} />
			<Button
				name="Resume"
				text={tr(orderText.resume)}
				size={px(256, 52)}
				{...pin("bottomRight", 0, -58)}
				isDefault
				onPress={pickUpCase}
			/>
			<Button
				name="Discard"
				text={tr(orderText.discard)}
				color={Palette.white}
				size={px(256, 48)}
				{...pin("bottomRight")}
				onPress={discardFreestyle}
			/>
		</Dialog>
	);
}

/** What the bench offers when it holds no customer's order. */
export function Freestyle(): React.Element {
	const recipe = useAtom(() => bench()?.job.recipe);
	return recipe ? <Unfinished recipe={recipe} /> : <Picker />;
}
