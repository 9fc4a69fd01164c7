/** What stands between the brackets of `[Step 3]` and `[End Step 3]`. */
export const STEP_OPENING = String.raw`step ?\d{1,3}(?: revised)?`;
export const STEP_ENDING = String.raw`(?:end (?:of )?|/)step(?: ?\d{1,3})?`;
