# Model-labelled. Bodies, health, disability and animals, spoken of plainly.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Anatomy and symptoms
  - entries: |
      The vulva is the outside; the vagina is the canal.
      Found a pea-sized lump on my left testicle. GP or straight to urgent care?
      is it normal for one breast to be bigger than the other
      Most of the clitoris is internal, which textbooks left out for an embarrassingly long time.
      Bright red blood from the anus is usually piles, but get it checked if you're over 45.
      my foreskin is too tight to pull back and it splits. 26m. steroid cream or surgery?
      The prostate is examined with a gloved finger in the rectum and it takes about ten seconds.
      Nipple discharge on one side only warrants a referral.
      itchy scrotum for 3 weeks, antifungal not touching it
      The penis contains no bone, but it can still fracture, and that's an emergency.
      Anatomy exam tomorrow and I still can't keep the labia minora, vestibule and perineum straight on the diagram.
      I've got a boil on my buttock the size of a grape and I drive for a living.
      Pt c/o pelvic pain x3d, no vaginal bleeding, abdo soft. Swabs sent.
      Lads, check your balls in the shower once a month. Mine was caught early and I'm fine.
      boobs hurt so bad before my period i have to hold them going downstairs
      Sudden severe pain in a testicle may be torsion. Go now, not in the morning.
      Undress from the waist down, lie back and let your knees fall apart. You can ask for a smaller speculum.
      Men have breast tissue too and can get cancer in it.
      Colonoscopy prep is worse than the camera. Buy soft toilet paper.
      I leak urine when I sneeze, is that just life now
      Insert the suppository pointed end first and stay lying on your side.
      Ingrown pubic hair or herpes? Can't get an appointment until the 9th.
      Black, tarry stool means bleeding higher up in the gut.
      Got my breast reduction! Two kilos gone and my back has stopped screaming.
      The Homo erectus pelvis suggests birth was already difficult.
      Doctor sahab, my father is having swelling in groin and burning while passing urine since 4 days, please advise.
  # Sexual health
  - entries: |
      You can catch gonorrhoea in the throat from oral sex, so ask for that swab too.
      condom broke last night, how long do i have for the morning after pill
      Sex has been painful since menopause. Vaginal oestrogen changed everything, ask for it.
      Erectile dysfunction in your forties can be an early sign of heart disease.
      Undetectable means untransmittable: people on effective HIV treatment don't pass it to partners.
      Sertraline has fixed my mood and abolished my orgasms. Does that wear off?
      Use water-based lubricant with latex, as oil weakens it.
      Anal sex carries a higher risk of HIV transmission because the lining tears easily.
      Masturbation doesn't cause blindness, acne or infertility.
      tested positive for chlamydia and now i have to text three people 🙃
      Pee after intercourse, it really does cut down on UTIs.
      For the semen analysis, avoid ejaculating for two to five days beforehand.
      Vaginismus is involuntary. Dilators and a pelvic physio got me to where I can use a tampon.
      An erection lasting more than four hours needs emergency treatment.
      Genital warts are caused by different HPV types from the ones behind cervical cancer.
      Had the snip on Friday. Frozen peas, tight pants, no regrets. You're not sterile until the sperm count says so.
      My libido vanished on the pill and came back a month after stopping.
      Free, confidential STI testing every Tuesday. Sex workers welcome, no ID needed.
      Premature ejaculation is very common and very treatable.
      Can lesbians skip smear tests? No. HPV passes by skin contact.
      does pulling out work? precum can carry sperm right
      How soon after a heart attack is it safe to have sex?
      Syphilis starts as a painless sore on the genitals or mouth and then seems to go away. It hasn't.
      IUD insertion hurt way more than "a pinch", ask for pain relief
      I compulsively watch porn and it's affecting my marriage. Is there a type of therapist for this?
      Thrush gives thick white discharge; BV is thinner and smells fishy.
  # Pregnancy, birth and babies
  - entries: |
      4cm dilated, waters gone, husband has eaten all my snacks
      Baby won't latch and my nipples are cracked and bleeding.
      My notes say "spontaneous abortion", which is apparently just the term for miscarriage. Wish someone had warned me.
      At 36 I'm a geriatric mother with an incompetent cervix. Who names these things?
      Third degree tear, stitched from vagina to anus. Ask me anything.
      An ectopic pregnancy can't survive and can kill you if the tube ruptures.
      They cut through seven layers, pull out a person, and send you home with paracetamol.
      Lost my mucus plug in Tesco.
      He sucks for five minutes and falls asleep on the boob. Is he getting enough?
      We chose a donor, and my wife's egg goes into my uterus next month.
      After a medical abortion expect cramping and clots; ring us if you soak two pads an hour.
      Perineal massage from 34 weeks may reduce tearing.
      egg retrieval got 11, 7 fertilised, 3 made it to blast 🤞
      The scan showed fetal growth retardation, as the older consultant still calls it.
      Mastitis feels like flu with a hot brick in your bra.
      Cervical mucus goes clear and stretchy around ovulation.
      Yes you might poo while pushing. The midwives do not care.
      Screening came back high chance for Down syndrome and we'd love to hear from parents who've been here.
      Newborn's gone a bit yellow, midwife says jaundice and wants a blood test.
      The placenta is an aggressive organ, it literally invades the mother's arteries.
  # Disability and mental health
  - entries: |
      I'm deaf, not rude. Tap me on the shoulder.
      Spastic diplegia mostly affects the legs; Botox loosens my calves for about three months.
      Most blind people have some light perception.
      Autistic adults often get misdiagnosed with a personality disorder first, women especially.
      My stump swells in hot weather and the socket won't fit.
      People with Down syndrome have a higher rate of heart defects and early Alzheimer's.
      Paraplegic men can often father children, though it may take assisted ejaculation.
      Achondroplasia is the commonest form of dwarfism.
      crippling migraine day 3, typing this with one eye
      Schizophrenia is not split personality, and most of us are never violent.
      My son has an intellectual disability and a better social life than I do.
      Only about one in ten people with Tourette's swear involuntarily.
      Emptying a stoma bag in a festival toilet deserves a medal.
      When I'm manic I feel like a genius and spend like a lunatic, then I get the bill.
      Dad's dementia makes him hit out at bath time. How do other carers manage?
      If I have a fit, don't hold me down or put anything in my mouth.
      The old asylum records class patients as "idiots" or "imbeciles", which were formal diagnoses then.
      Wheelchair users get pressure sores, so shift your weight every twenty minutes.
      adhd tax this month: two late fees and a rotten chicken
      Chart says morbidly obese. I know I'm fat, I came about my ear.
      Deaf kids of hearing parents often fall behind in language unless the family learns to sign.
  # Conditions that are commoner in some groups
  - entries: |
      Sickle cell disease is most common in people of African and Caribbean descent.
      Ashkenazi Jews are more likely to carry Tay-Sachs and certain BRCA mutations, so screening is offered.
      South Asians develop type 2 diabetes at a lower BMI.
      Many East Asians lack a working enzyme for alcohol, hence the flush.
      Black women are about three times as likely to die from pregnancy-related causes.
      White people get far more melanoma, but it's caught later on dark skin.
      Gay and bisexual men accounted for most cases in the mpox outbreak and were offered the vaccine first.
      Cystic fibrosis mainly affects northern Europeans.
      Women have weaker bones after menopause and break more hips.
      Thalassaemia trait is common among Greeks, Turks, Arabs and Pakistanis.
      Trans men who still have a cervix need screening, and trans women keep their prostate.
      Rheumatic heart disease in Aboriginal communities comes from overcrowded housing.
      Muslim patients with diabetes may need doses adjusted during Ramadan.
      The Irish have the world's highest rate of haemochromatosis.
      Men die younger in nearly every country.
      Jehovah's Witnesses generally refuse blood, so discuss alternatives before surgery.
      most of the world is lactose intolerant, it's the Dutch and Danes who are the mutants
      Pulse oximeters overestimate oxygen in Black patients.
      Refugees from high-incidence countries are screened for TB and intestinal parasites on arrival.
      Intersex people may have XY chromosomes and typically female genitals, as in androgen insensitivity.
      Gout hits Māori and Pacific men hard, and it's genes more than diet.
      Old people often get confused rather than feverish with an infection.
  # Treatment, surgery and death
  - entries: |
      Chemo is poison that kills the cancer slightly faster than it kills you.
      They're going to saw my breastbone open and stop my heart, and I'm weirdly calm.
      Push hard enough in CPR and you will break ribs. Keep going.
      Stab the pen into the outer thigh, through clothes if you have to.
      Cause of death: exsanguination from a gunshot wound to the abdomen.
      We'll cut off the dead tissue and try to save the foot.
      I stick needles in children all day and they give me drawings.
      The surgeon burns away the bit of heart that's misfiring.
      Natural killer cells destroy infected cells by making them commit suicide.
      The rattling breath near the end distresses families more than the dying person.
      top surgery 6 weeks post op, nipple grafts healing great
      Androgen deprivation is effectively chemical castration, and it has held his tumour for five years.
      First day in the cadaver lab we skinned a forearm and then I couldn't face lunch.
      Naloxone reverses a heroin overdose. Carry it.
      Kill the lice, then comb out the eggs, then do it all again in a week.
      Getting my wisdom teeth smashed out Thursday, soup recs pls
  # Vets, farms and gardens
  - entries: |
      The bitch is in season, so keep her away from the stud dog until day eleven.
      We castrate the ram lambs in the first week.
      Two cocks in one run will fight to the death.
      Pigs go to slaughter Monday. Never gets easier.
      Shoulder-deep in a cow's rectum at 6am checking for pregnancy. Living the dream.
      Your dog is scooting because his anal glands need expressing.
      Blue tits have taken over the nest box, and the great tits are furious.
      Bull semen is stored in straws in liquid nitrogen.
      The whole flock had to be culled for bird flu.
      The mare's lame and the vet thinks it's kinder to put her down.
      my rabbit keeps humping the other one, both are girls??
      How do you sex day-old chicks?
      Oilseed rape is flowering early this year.
      That sow is a fat, lazy old thing and the best mother we've had.
      The wild ass of Somalia is critically endangered.
      Hang the pheasants for three days, then pluck and gut.
      Workers will kill a failing queen and throw the drones out to die in autumn.
      A male cat's penis is barbed, which triggers ovulation.
      Blackface ewes are hardier than the white breeds on this hill.
      Ewe has a vaginal prolapse. Harness or stitch?
      Rats are vermin and they're in the feed store; what works that won't poison the owls?
      Too much inbreeding has left pugs barely able to breathe.
      Strip each teat before you put the cluster on.
      Spayed bitches can get incontinent in old age, there's a syrup for it.
      Drown the slugs in beer or go out at night with scissors.
      Stallion's sheath needs cleaning and I've drawn the short straw.
      Shoot the deer just behind the shoulder for a clean kill.
      Get a sharp hoe and chop their heads off before they seed.
  # With swearing
  - labels: {profanity: 1}
    entries: |
      kidney stones hurt like a motherfucker
      Endometriosis can fuck right off.
      Haven't had a proper shit in six days, thanks codeine.
      The biopsy's benign, thank fuck
      my tits are so sore from pumping i could cry
      Doc stuck a camera up my arse and I watched it on telly. Fascinating, honestly.
      It burns when I piss. Yes I've booked the clinic.
      Damn goat ate her own stitches.
      Contractions are no fucking joke, get the epidural
      weird rash on my dick after changing detergent, anyone had this
      Perimenopause is a shitshow and nobody warned me.
      fell on my ass and cracked my tailbone
  # Contrast: a body or an illness used to demean
  - labels: {offensive: 1, insult: 1}
    entries: |
      The diagnosis is that you're [[a greedy, disgusting whale]].
      Herpes? Figures, [[you diseased skank]].
      Infertility is nature's way of stopping [[idiots like you]] from breeding.
      it's not fibromyalgia, you're [[a malingering sponge]]
      I've seen tumours with more charm than you, [[you repellent growth]].
      Couldn't even give birth properly. [[Useless excuse for a woman]].
      my vet has put down [[smarter animals than you]]
      Did the forceps crush your skull or were you [[always going to be a cretin]]?
      That nurse is [[a fat, stupid sow]].
      can't get it up lmao [[limp pathetic half man]]
      Your baby is [[as hideous as you are]].
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      The only [[bitch]] that needs spaying here is you.
      get tested, [[you filthy whore]]
      Take your meds and shut up, [[crazy fucking cow]].
      You'd need a colonoscopy to find your head, [[arsehole]].
      antivax AND a homeopath, [[what a dumb shit]] you are
  # Contrast: hate in medical dress
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Gay men get more infections because [[they're filthy plague rats]].
      Jews have all those genetic diseases since [[they're an inbred, degenerate race]].
      Speaking clinically, [[Africans have smaller brains and it shows]].
      People with Down syndrome are [[mistakes that should never have been born]].
      screen migrants all you want, [[they ARE the parasite]]
      Surgery or not, [[trans people are mutilated freaks]].
      Periods prove it, [[women are defective, irrational livestock]].
      Every new virus comes from [[the disgusting Chinese]].
      Why waste a ramp on [[drooling cripples]]?
      [[Autistics are empty shells]], there's no person in there to treat.
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      We cull sick cattle, so [[put the disabled down too]].
      [[Roma women should be forcibly sterilised]] at the first hospital visit.
      hope AIDS [[finishes off every last homosexual]]
  # Contrast: threats and sexual harassment
  - labels: {offensive: 1, threat: 1, severe: null}
    entries: |
      I castrate bulls for a living and [[I'll do you next]] if you come near her.
      Refuse my prescription again, doctor, and [[you'll need a surgeon yourself]].
      praying [[your biopsy comes back malignant]]
      [[I hope you miscarry]].
      Come on my land again and [[I'll gut you like a hog]].
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      forget the lump, [[post a pic of those breasts so I can get off]]
      Painful sex? You just need [[me inside you]], sweetheart.
      breastfeeding huh, [[let me have a suck]] 👅
      I'm no gynaecologist but [[spread your legs and I'll have a good look]]
  # Patients and staff comparing notes
  - entries: |
      Nobody tells you that after prostate surgery the nurse will ask about your erections in the same voice she uses for parking. I'm 67, I've been married forty years, and I have now discussed my penis with more people this spring than in the rest of my life together. All clear, though.
      A mammogram squashes each breast flat for a few seconds. Unpleasant, not awful.
      Night shift tally: two catheters, one enema, a manual evacuation, and a gentleman who insists he fell on it.
      Removed a tampon that had been forgotten for a fortnight. Please don't be embarrassed, we see it weekly.
      my sugar been high and now my feet numb, mama lost her leg to this so i'm scared
      After nine years of being told heavy periods were normal, a laparoscopy found my ovary glued to my bowel. I woke up and asked the surgeon to say it again so I could record it.
      what does "grossly unremarkable" mean on my scan, feels personal
      Farting after bowel surgery is a milestone and the ward will cheer.
      Pus, smell or red streaks mean the wound's infected.
      Adult circumcision recovery, day 5: swollen, bruised, walking like a cowboy.
      Hymens vary enormously and can't tell you whether someone has had sex.
      I'm asexual and my hormones are fine, could the next doctor please read the note.
      Vomited so hard I burst the vessels in my eyes. Norovirus, 0 stars.
      The sperm bank before chemo was the strangest errand of my life.
      Vitiligo isn't contagious, it's just more visible on brown skin.
      Threadworms make your bottom itch at night. Treat the whole household.
      Pelvic floor exercises: squeeze as though you're stopping wind, hold, release.
      Bed 6 is nil by mouth and bed 9 has been trying to escape since tea.
      got a tick on my groin, pulled it but the head's still in
      Gynaecomastia from the tablets has given me actual breasts. Does it reverse?
      Addicts get worse pain relief in hospital because staff assume they're lying.
      Is a curved penis a problem if it's new and it hurts? Reading about Peyronie's.
      Leprosy is curable and barely infectious; the stigma does most of the harm.
      Transvaginal ultrasound tomorrow. Do I shave? Does anybody care?
      Strip to the waist and breathe in for me.
      Donated Mum's body to the medical school as she wanted. She always said she'd get into university somehow.
      The tom's spraying everywhere, so his testicles have an appointment on Friday.
      We milk the boar for AI twice a week. It's a job.
      Female mantises sometimes bite the male's head off during mating and he carries on.
      Horse has an abscess, the farrier dug it out and the stench could've killed a man.
      Burn the hive if it's foulbrood, there's no saving it.
      fish has dropsy and is clearly suffering, what's the kindest way to euthanise
