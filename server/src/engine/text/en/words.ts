export const STOP_WORDS =
  'a an the and or but nor so yet if then than that this these those there here it its i me my we us our you your he ' +
  'him his she her they them their who whom whose which what when where why how of in on at to for from by with as ' +
  'into onto about over under up down out off per via is am are was were be been being has have had having do does ' +
  'did done will would shall should can could may might must not no also too very just only even still such some ' +
  'any all each every both either other another more most much many own same while although though because since ' +
  'however therefore thus between among during through after before again ever now s t d ll re ve m don doesn didn ' +
  'isn aren wasn weren hasn haven hadn wouldn couldn shouldn cannot';

/** A full stop after one of these does not end the sentence. */
export const ABBREVIATIONS = 'vs e.g i.e cf approx ca fig figs eq vol pp al dept u.s u.k u.n';

/** The same, but only with a capital: "ms" and "sec" are units. */
export const TITLES = 'Mr Mrs Ms Dr Prof Sr Jr St Mt Gen Sen Rep Gov Lt Col Sgt Capt Rev Hon Sec Art Est';

/** A full stop after one of these does not end the sentence when a number follows. */
export const NUMBER_LEADS = 'no nos p rs jan feb mar apr jun jul aug sep sept oct nov dec';

/** Forms that a suffix stemmer cannot bring back to their verb or noun. */
export const IRREGULAR_FORMS =
  'began:begin begun:begin bought:buy brought:bring built:build came:come caught:catch chose:choose chosen:choose ' +
  'drew:draw drawn:draw drove:drive driven:drive fell:fall fallen:fall felt:feel flew:fly flown:fly found:find ' +
  'gave:give given:give got:get grew:grow grown:grow held:hold kept:keep knew:know known:know led:lead left:leave ' +
  'lost:lose made:make meant:mean met:meet paid:pay ran:run rose:rise risen:rise said:say sank:sink sunk:sink ' +
  'saw:see seen:see sent:send shown:show sold:sell spent:spend spoke:speak spoken:speak stood:stand took:take ' +
  'taken:take taught:teach thought:think told:tell went:go gone:go won:win wrote:write written:write ' +
  'withdrew:withdraw withdrawn:withdraw children:child men:man women:woman people:person feet:foot';
